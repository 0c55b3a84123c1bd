//! A scene as SVG, on one line so that Markdown leaves it alone.

use std::fmt;

use super::Image;
use crate::picture::{Colour, FONT, Label, Point, Shape};

impl Image {
    pub fn svg(&self) -> String {
        let Image { width, height, ratio, .. } = *self;
        let (across, down) = (Length(f64::from(width) / ratio), Length(f64::from(height) / ratio));
        let body: String = self.scene.shapes.chunk_by(look_alike).map(group).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" role="img" font-family="{FONT}" stroke-linecap="round"><title>{}</title>{body}</svg>"#,
            escape(&self.alt)
        )
    }
}

/// Neighbours that differ only in place and text share their attributes.
fn look_alike(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Fill(_, a), Shape::Fill(_, b)) => a == b,
        (Shape::Text(a), Shape::Text(b)) => {
            (a.size, a.colour, a.bold) == (b.size, b.colour, b.bold)
        }
        _ => false,
    }
}

fn group(shapes: &[Shape]) -> String {
    let members: String = shapes.iter().map(member).collect();
    match &shapes[0] {
        Shape::Fill(_, colour) => format!(
            r#"<path {} shape-rendering="crispEdges" d="{members}"/>"#,
            paint("fill", *colour)
        ),
        Shape::Text(Label { size, colour, bold, .. }) => {
            format!(
                r#"<g {} font-size="{}"{} text-anchor="middle">{members}</g>"#,
                paint("fill", *colour),
                Length(*size),
                weight(*bold)
            )
        }
        _ => members,
    }
}

fn member(shape: &Shape) -> String {
    let stroke = |width: f64, colour| {
        format!(r#"fill="none" {} stroke-width="{}""#, paint("stroke", colour), Length(width))
    };
    match shape {
        Shape::Fill(rect, _) => {
            let [x, y, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(Length);
            format!("M{x} {y}H{right}V{bottom}H{x}z")
        }
        Shape::Rounded(rect, radius, colour) => {
            let [x, y, width, height, round] =
                [rect.x, rect.y, rect.width, rect.height, *radius].map(Length);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{round}" {}/>"#,
                paint("fill", *colour)
            )
        }
        Shape::Ring { centre, radius, width, colour } => {
            let [x, y, radius] = [centre.x, centre.y, *radius].map(Length);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, stroke(*width, *colour))
        }
        Shape::Lines { segments, width, colour } => {
            let path: String = segments
                .iter()
                .map(|&(from, to)| format!("M{} {}", pair(from), pair(to)))
                .collect();
            format!(r#"<path {} d="{path}"/>"#, stroke(*width, *colour))
        }
        Shape::Text(label) => {
            let Point { x, y } = label.centre;
            let (turn, x, y) =
                if label.turned { (r#" transform="rotate(-90)""#, -y, x) } else { ("", x, y) };
            let (x, y) = (Length(x), Length(y + Label::baseline(label.size)));
            format!(r#"<text x="{x}" y="{y}"{turn}>{}</text>"#, escape(&label.text))
        }
        Shape::Prose { start, size, runs } => {
            let span = |(text, colour, bold): &(String, Colour, bool)| {
                format!(
                    "<tspan {}{}>{}</tspan>",
                    paint("fill", *colour),
                    weight(*bold),
                    escape(text)
                )
            };
            let [x, y, size] = [start.x, start.y + Label::baseline(*size), *size].map(Length);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" xml:space="preserve">{}</text>"#,
                runs.iter().map(span).collect::<String>()
            )
        }
    }
}

/// Opacity is an attribute of its own, since many editors can't read `#rrggbbaa`.
fn paint(property: &str, colour: Colour) -> String {
    let solid = format!(r##"{property}="#{:06x}""##, colour.0 >> 8);
    match colour.channels()[3] {
        255 => solid,
        alpha => format!(r#"{solid} {property}-opacity="0.{:02}""#, u32::from(alpha) * 100 / 255),
    }
}

fn weight(bold: bool) -> &'static str {
    if bold { r#" font-weight="700""# } else { "" }
}

fn pair(point: Point) -> String {
    format!("{} {}", Length(point.x), Length(point.y))
}

/// Written to a tenth of a unit.
struct Length(f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0).round() as u64;
        write!(f, "{}{}", if self.0 < 0.0 { "-" } else { "" }, tenths / 10)?;
        if tenths.is_multiple_of(10) { Ok(()) } else { write!(f, ".{}", tenths % 10) }
    }
}

/// Makes text safe between tags.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML has no way to write these.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

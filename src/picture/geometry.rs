//! Points and rectangles on the picture's surface.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Point {
        Point::new(self.x + right, self.y + down)
    }

    pub fn toward(self, other: Point, t: f64) -> Point {
        Point::new(lerp(self.x, other.x, t), lerp(self.y, other.y, t))
    }

    pub fn distance(self, other: Point) -> f64 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * x + y * y).sqrt()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// All of any canvas.
    pub const CANVAS: Rect = Rect { x: 0.0, y: 0.0, width: 1e5, height: 1e5 };

    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Rect {
        Rect { x, y, width, height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Rect {
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(&self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.y + self.height
    }

    pub fn centre(&self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(&self, margin: f64) -> Rect {
        Rect::around(self.centre(), self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub fn contains(&self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn encloses(&self, other: &Rect) -> bool {
        const SLACK: f64 = 0.01;
        other.x + SLACK >= self.x
            && other.y + SLACK >= self.y
            && other.right() - SLACK <= self.right()
            && other.bottom() - SLACK <= self.bottom()
    }

    #[inline(always)]
    pub fn overlaps(&self, other: &Rect) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    pub fn intersection(&self, other: &Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (right > x && bottom > y).then(|| Rect::new(x, y, right - x, bottom - y))
    }

    /// Moved as little as it takes to lie in `bounds`.
    pub fn pushed_into(&self, bounds: &Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x);
        let y = self.y.min(bounds.bottom() - self.height).max(bounds.y);
        Rect { x, y, ..*self }
    }

    /// Its width goes `across` of the way to `other`'s, and its height `down` of the way.
    pub fn toward(&self, other: &Rect, across: f64, down: f64) -> Rect {
        let (x, width) = (lerp(self.x, other.x, across), lerp(self.width, other.width, across));
        Rect::new(x, lerp(self.y, other.y, down), width, lerp(self.height, other.height, down))
    }

    /// The part of the line from `from` (0) to `to` (1) that is inside.
    pub fn crossing(&self, from: Point, to: Point) -> Option<(f64, f64)> {
        let (mut enter, mut leave) = (0.0f64, 1.0f64);
        let axes = [(from.x, to.x, self.x, self.right()), (from.y, to.y, self.y, self.bottom())];
        for (start, end, low, high) in axes {
            if start != end {
                let (a, b) = ((low - start) / (end - start), (high - start) / (end - start));
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if start < low || start > high {
                return None;
            }
        }
        (enter < leave).then_some((enter, leave))
    }
}

pub fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

/// `f64::clamp` without its panic, whose message would bring float formatting into the wasm.
pub fn limited(value: f64, low: f64, high: f64) -> f64 {
    value.min(high).max(low)
}

/// As [`ramp`], but starting and ending gently.
pub fn eased(value: f64, low: f64, high: f64) -> f64 {
    let t = ramp(value, low, high);
    t * t * (3.0 - 2.0 * t)
}

/// Rises from 0 to 1 as `value` goes from `low` to `high`.
pub fn ramp(value: f64, low: f64, high: f64) -> f64 {
    if value >= high { 1.0 } else { ((value - low) / (high - low)).max(0.0) }
}

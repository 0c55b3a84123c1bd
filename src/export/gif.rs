//! Painted frames into a GIF. Every colour is a blend of the theme's own, so the palette is known
//! in advance: nothing is quantized or dithered, and text stays clean.

use std::iter::zip;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::picture::{Colour, Palette};

type Rgb = [u8; 3];

const TRANSPARENT: u8 = 255;
const CACHE_BITS: u32 = 14;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    colours: Vec<Rgb>,
    /// Recently seen pixels and their nearest colours, by hash.
    cache: Vec<(u32, u8)>,
    previous: Vec<u8>,
}

impl GifWriter {
    pub fn new(width: u16, height: u16, palette: &Palette) -> Result<GifWriter, EncodingError> {
        let colours = blends(palette);
        let mut table = colours.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        // No opaque pixel is all zeros, so nothing matches at first.
        let (cache, previous) =
            (vec![(0, 0); 1 << CACHE_BITS], vec![0; 4 * usize::from(width) * usize::from(height)]);
        Ok(GifWriter { encoder, width: width.into(), colours, cache, previous })
    }

    /// Adds opaque RGBA pixels. Only a rectangle around what differs from the last frame is written.
    pub fn add(&mut self, pixels: Vec<u8>, milliseconds: f64) -> Result<(), EncodingError> {
        let previous = std::mem::take(&mut self.previous);
        let stride = 4 * self.width;
        let pairs = || pixels.chunks_exact(stride).zip(previous.chunks_exact(stride));
        let (rows, columns) = pairs()
            .enumerate()
            .filter_map(|(y, (new, old))| Some((y..y + 1, changed_columns(new, old)?)))
            .reduce(|(above, a), (row, b)| {
                (above.start..row.end, a.start.min(b.start)..a.end.max(b.end))
            })
            .unwrap_or((0..1, 0..1));

        let mut indices = vec![0; rows.len() * columns.len()];
        let bytes = 4 * columns.start..4 * columns.end;
        for (row, (new, old)) in indices.chunks_mut(columns.len()).zip(pairs().skip(rows.start)) {
            self.index(row, &new[bytes.clone()], &old[bytes.clone()]);
        }
        self.previous = pixels;
        self.encoder.write_frame(&Frame {
            top: rows.start as u16,
            left: columns.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay: (milliseconds / 10.0).round() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: indices.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    /// A pixel that hasn't changed is transparent, unless its own colour makes the longer run.
    fn index(&mut self, indices: &mut [u8], pixels: &[u8], previous: &[u8]) {
        let (pixels, previous) = (pixels.as_chunks::<4>().0, previous.as_chunks::<4>().0);
        let (mut last_pixel, mut nearest, mut written) = (0, 0, TRANSPARENT);
        for ((index, pixel), old) in indices.iter_mut().zip(pixels).zip(previous) {
            let pixel = u32::from_le_bytes(*pixel);
            if pixel != last_pixel {
                (last_pixel, nearest) = (pixel, self.nearest(pixel));
            }
            if nearest != written {
                written = if pixel == u32::from_le_bytes(*old) { TRANSPARENT } else { nearest };
            }
            *index = written;
        }
    }

    #[inline(always)]
    fn nearest(&mut self, pixel: u32) -> u8 {
        let slot = &mut self.cache[(pixel.wrapping_mul(0x9e37_79b1) >> (32 - CACHE_BITS)) as usize];
        if slot.0 != pixel {
            *slot = (pixel, search(&self.colours, pixel.to_le_bytes()));
        }
        slot.1
    }
}

/// Columns outside which two rows are the same. It compares four pixels at once, as numbers, since
/// wasm's own `memcmp` goes a byte at a time.
fn changed_columns(new: &[u8], old: &[u8]) -> Option<Range<usize>> {
    let same =
        |&(a, b): &(&[u8; 16], &[u8; 16])| u128::from_le_bytes(*a) == u128::from_le_bytes(*b);
    let start = 4 * zip(new.as_chunks().0, old.as_chunks().0).take_while(same).count();
    let (new, old) = (&new[4 * start..], &old[4 * start..]);
    let after = 4 * zip(new.as_rchunks().1, old.as_rchunks().1).rev().take_while(same).count();
    (new != old).then(|| start..start + new.len() / 4 - after)
}

fn search(colours: &[Rgb], [r, g, b, _]: [u8; 4]) -> u8 {
    let mut best = (i32::MAX, 0);
    for (index, colour) in colours.iter().enumerate() {
        let [dr, dg, db] = [
            i32::from(colour[0]) - i32::from(r),
            i32::from(colour[1]) - i32::from(g),
            i32::from(colour[2]) - i32::from(b),
        ];
        let distance = 3 * dr * dr + 4 * dg * dg + 2 * db * db;
        if distance < best.0 {
            best = (distance, index as u8);
        }
    }
    best.1
}

/// The fills that the picture uses, and the edges of text and strokes on each of them.
fn blends(palette: &Palette) -> Vec<Rgb> {
    let rgb = |colour: Colour| [0, 1, 2].map(|channel| colour.channels()[channel]);
    let Palette { background, live, idle, ink, muted, target, base, on_base, .. } = *palette;
    let [background, live, idle, ink, muted, target, base, on_base] =
        [background, live, idle, ink, muted, target, base, on_base].map(rgb);
    let mut colours = Vec::new();
    let mut blend = |under: Rgb, over: Rgb, percents: &[u16]| {
        colours.extend(percents.iter().map(|&percent| mix(under, over, percent)));
    };
    blend(background, ink, &[0, 6, 12, 18, 25, 32, 40, 50, 60, 70, 80, 90]);
    blend(live, ink, &[0, 4, 9, 15, 22, 32, 45, 60, 80, 100]);
    blend(idle, ink, &[0, 4, 9, 15, 22, 35]);
    blend(idle, live, &[50]);
    blend(live, muted, &[20, 32, 50, 75, 100]);
    blend(live, target, &[12, 25, 40, 55, 70, 85, 100]);
    blend(background, target, &[25, 50, 75]);
    blend(live, base, &[35, 70, 100]);
    blend(base, on_base, &[10, 25, 45, 65, 85, 100]);
    blend(base, target, &[35, 70]);
    for (hue, tint) in palette.hues.map(rgb).into_iter().zip(palette.tints.map(rgb)) {
        blend(idle, tint, &[22, 45, 72, 100]);
        blend(tint, hue, &[8, 16, 30, 45, 60, 75, 88, 100]);
        blend(tint, ink, &[4, 9, 20, 50]);
        blend(tint, background, &[50]);
        blend(background, hue, &[15, 35, 50, 65, 80]);
        blend(live, hue, &[30, 60, 85]);
        blend(tint, target, &[30, 65]);
    }
    colours
}

fn mix(under: Rgb, over: Rgb, percent: u16) -> Rgb {
    [0, 1, 2].map(|i| {
        ((u16::from(under[i]) * (100 - percent) + u16::from(over[i]) * percent + 50) / 100) as u8
    })
}

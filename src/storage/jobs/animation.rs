//! The job of making a GIF. The page draws a few small pictures, the cels, and says where each
//! frame has them. Laying them over each other and encoding is the slow part, and is done here.

use std::collections::HashMap;
use std::ops::Range;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use serde::{Deserialize, Serialize};

type Rgba = [u8; 4];

/// A small palette makes a small file, and a board has few colours.
const COLOURS: u8 = 127;
/// The index after them, for a pixel that stays as it was in the frame before.
const UNCHANGED: u8 = COLOURS;
/// About how many pixels of each cel the palette is chosen by.
const SAMPLES: usize = 3000;

/// A cel by its number, and the column and the row of its top left pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlacedCel(pub usize, pub i32, pub i32);

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnimationFrame {
    /// What lies on the backdrop, the lowest first.
    pub cels: Vec<PlacedCel>,
    /// How long it is shown, in hundredths of a second.
    pub duration: u16,
}

/// An animation, but for the pixels of its cels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Animation {
    /// Each cel's width and height. The first is the backdrop, whose size the animation has.
    pub sizes: Vec<(u16, u16)>,
    /// The frames, which are played round and round.
    pub frames: Vec<AnimationFrame>,
}

struct Cel<'a> {
    width: i32,
    height: i32,
    pixels: &'a [Rgba],
}

/// Some columns of some rows.
#[derive(Clone)]
struct PixelArea(Range<i32>, Range<i32>);

impl PixelArea {
    fn of(cels: &[Cel], PlacedCel(cel, x, y): PlacedCel) -> PixelArea {
        PixelArea(x..x + cels[cel].width, y..y + cels[cel].height)
    }

    fn around(self, other: PixelArea) -> PixelArea {
        let span = |a: Range<i32>, b: Range<i32>| a.start.min(b.start)..a.end.max(b.end);
        PixelArea(span(self.0, other.0), span(self.1, other.1))
    }

    fn within(self, other: &PixelArea) -> PixelArea {
        let shared = |a: Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        PixelArea(shared(self.0, &other.0), shared(self.1, &other.1))
    }

    fn points(&self) -> impl Iterator<Item = (i32, i32)> {
        self.1.clone().flat_map(|y| self.0.clone().map(move |x| (x, y)))
    }
}

impl Cel<'_> {
    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.width + x) as usize
    }
}

/// What a pixel looks like on an opaque one.
fn over(top: Rgba, under: Rgba) -> Rgba {
    let alpha = u32::from(top[3]);
    let mix =
        |i: usize| ((u32::from(top[i]) * alpha + u32::from(under[i]) * (255 - alpha)) / 255) as u8;
    [mix(0), mix(1), mix(2), 255]
}

/// Colours are chosen by what is drawn, not by its area, or the plain wood would take them all.
/// The backdrop's lines count for a third, since they are always in sight.
fn palette(cels: &[Cel]) -> Option<NeuQuant> {
    let ground = *cels.first()?.pixels.first()?;
    let mut samples = ground.repeat(SAMPLES);
    for (number, cel) in cels.iter().enumerate() {
        let seen = cel.pixels.iter().map(|&pixel| over(pixel, ground));
        let drawn: Vec<_> = seen.filter(|&pixel| pixel != ground).collect();
        let share = if number == 0 { SAMPLES * cels.len() / 2 } else { SAMPLES };
        samples
            .extend(drawn.iter().step_by((drawn.len() / share) | 1).cycle().take(share).flatten());
    }
    Some(NeuQuant::new(1 + (cels.len() / 20).min(29) as i32, COLOURS.into(), &samples))
}

/// Paints that area of the canvas afresh.
fn paint(canvas: &mut [Rgba], area: &PixelArea, cels: &[Cel], placed: &[PlacedCel]) {
    for &place in [PlacedCel(0, 0, 0)].iter().chain(placed) {
        let (cel, PlacedCel(_, left, top)) = (&cels[place.0], place);
        for (x, y) in PixelArea::of(cels, place).within(area).points() {
            let pixel = &mut canvas[cels[0].index(x, y)];
            *pixel = over(cel.pixels[cel.index(x - left, y - top)], *pixel);
        }
    }
}

impl Animation {
    fn cels<'a>(&self, pixels: &'a [u8]) -> Option<Vec<Cel<'a>>> {
        let mut pixels = pixels.as_chunks().0;
        let cel = |&(width, height): &(u16, u16)| {
            let pixels = pixels.split_off(..usize::from(width) * usize::from(height))?;
            Some(Cel { width: width.into(), height: height.into(), pixels })
        };
        let mut placed = self.frames.iter().flat_map(|frame| &frame.cels);
        placed
            .all(|place| place.0 < self.sizes.len())
            .then(|| self.sizes.iter().map(cel).collect())?
    }

    /// The GIF, given the RGBA pixels of one cel after another, unless some are missing. Each frame
    /// holds only what has changed.
    pub fn to_gif(&self, pixels: &[u8]) -> Option<Vec<u8>> {
        let cels = self.cels(pixels)?;
        let (palette, (width, height)) = (palette(&cels)?, self.sizes[0]);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        let whole = PixelArea::of(&cels, PlacedCel(0, 0, 0));
        let mut canvas = cels[0].pixels.to_vec();
        // What the last frames have left on the screen, which is never a transparent pixel.
        let mut shown = vec![Rgba::default(); canvas.len()];
        let mut indices = HashMap::new();
        let mut before: Option<&[PlacedCel]> = None;
        for AnimationFrame { cels: placed, duration } in &self.frames {
            let changed = before.replace(placed).and_then(|before| {
                let is_changed = |it: &&PlacedCel| !(before.contains(it) && placed.contains(it));
                let areas = before.iter().chain(placed).filter(is_changed);
                areas.map(|&place| PixelArea::of(&cels, place)).reduce(PixelArea::around)
            });
            let area = changed.unwrap_or(whole.clone()).within(&whole);
            paint(&mut canvas, &area, &cels, placed);
            let index = |(x, y)| {
                let (at, pixel) = (cels[0].index(x, y), canvas[cels[0].index(x, y)]);
                if std::mem::replace(&mut shown[at], pixel) == pixel {
                    return UNCHANGED;
                }
                *indices.entry(pixel).or_insert_with(|| palette.index_of(&pixel) as u8)
            };
            let frame = Frame {
                delay: *duration,
                dispose: DisposalMethod::Keep,
                transparent: Some(UNCHANGED),
                left: area.0.start as u16,
                top: area.1.start as u16,
                width: area.0.len() as u16,
                height: area.1.len() as u16,
                buffer: area.points().map(index).collect(),
                ..Frame::default()
            };
            encoder.write_frame(&frame).ok()?;
        }
        encoder.into_inner().ok()
    }
}

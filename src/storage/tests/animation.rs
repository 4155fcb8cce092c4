//! The job of making a GIF.

use chuhe_storage::jobs::{Animation, AnimationFrame, PlacedCel};
use gif::{ColorOutput, DecodeOptions};

/// A red square crosses a white backdrop of 8 by 4 pixels, and ends half off its edge.
fn crossing() -> (Animation, Vec<u8>) {
    let frame = |(x, duration)| AnimationFrame { cels: vec![PlacedCel(1, x, 1)], duration };
    let frames = [(0, 10), (3, 20), (7, 30)].map(frame).into();
    let pixels = [[255; 4].repeat(32), [255, 0, 0, 255].repeat(4)].concat();
    (Animation { sizes: vec![(8, 4), (2, 2)], frames }, pixels)
}

#[test]
fn each_frame_shows_its_cels_and_holds_only_what_has_changed() {
    let (animation, pixels) = crossing();
    let file = animation.to_gif(&pixels).unwrap();
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let (mut screen, mut seen) = ([b'?'; 32], Vec::new());
    for frame in options.read_info(&file[..]).unwrap() {
        let frame = frame.unwrap();
        let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
            screen[(top + index / width) * 8 + left + index % width] = match pixel {
                [250..=255, 250..=255, 250..=255, _] => b'.',
                [250..=255, 0..5, 0..5, _] => b'R',
                _ => b'?',
            };
        }
        assert_eq!((&screen[..8], &screen[24..]), (&b"........"[..], &b"........"[..]));
        seen.push(format!("{} {} {width}", str::from_utf8(&screen[8..16]).unwrap(), frame.delay));
    }
    assert_eq!(seen, ["RR...... 10 8", "...RR... 20 5", ".......R 30 5"]);
}

#[test]
fn missing_pixels_or_cels_make_no_file() {
    let (mut animation, pixels) = crossing();
    assert_eq!(animation.to_gif(&pixels[4..]), None);
    animation.sizes.pop();
    assert_eq!(animation.to_gif(&pixels), None);
    assert_eq!(Animation::default().to_gif(&[]), None);
}

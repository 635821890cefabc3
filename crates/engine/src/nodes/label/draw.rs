//! Drawing a label: its shadow, its letters over their outline, and its underline.

use std::rc::Rc;

use super::{Label, LabelEffect, Rule, Shadow};
use crate::display::{Figure, Filter, Paint, Recorder, TextBlock, mirror, outline};
use crate::text::{Overflow, Paragraph};
use crate::{Affine, Color, Engine, Point, Rect, Size};

/// The original makes text bold by drawing it again this far to the right.
pub const BOLD_OFFSET: Point = Point::new(0.9, 0.0);

/// The thickness of an underline, as a share of the line's height.
const RULE_THICKNESS: f32 = 1.0 / 6.0;

impl Label {
    pub(super) fn draw_text(&self, engine: &Engine, paint: Paint, out: &mut Recorder) {
        let size = self.typeset.paragraph.size;
        let paint = paint.within(mirror(self.flips, size)).blended(self.blend);
        let ink = paint.colored(self.style.color.tinted(paint.color));
        let shifted = |paint: Paint, by| paint.within(Affine::from_translation(by));
        let faded = |color: Color| color.tinted(Color::WHITE.with_alpha(paint.color.a));
        if let Some(Shadow { color, offset }) = self.style.shadow {
            self.draw_ink(engine, shifted(paint, offset).colored(faded(color)), faded(color), out);
        }
        let edge = match self.style.edge {
            Some(LabelEffect::Outline(_, color) | LabelEffect::Glow(color)) => {
                color.tinted(paint.color)
            }
            None => paint.color,
        };
        if self.style.bold {
            self.draw_ink(engine, shifted(ink, BOLD_OFFSET), edge, out);
        }
        self.draw_ink(engine, ink, edge, out);
        if let Some(rule) = self.style.rule {
            self.draw_rule(rule, paint, out);
        }
    }

    fn draw_ink(&self, engine: &Engine, paint: Paint, edge_color: Color, out: &mut Recorder) {
        let window = self.window(engine);
        if let Some(window) = window {
            out.clip(outline::corners(window, paint.transform));
        }
        let Paragraph { size, needed, .. } = self.typeset.paragraph;
        let overhang = (needed.to_point() - size.to_point()).max_element().max(0.0);
        let blocks = [(&self.typeset.edge, paint.colored(edge_color)), (&self.typeset.fill, paint)];
        for (block, paint) in blocks {
            let Some(block) = block else { continue };
            let margin = overhang + block.font.size + block.spread + block.blur;
            out.draw(Rect::of_size(size).grown(margin), paint, || Figure::Text(self.kept(block)));
        }
        if let Some(texture) = self.style.texture().and_then(|id| engine.get(id)) {
            let kept =
                self.typeset.letters.iter().filter(|it| !self.letters.contains_key(&it.index));
            for (area, region) in kept.filter_map(|it| Some((it.area, it.region?))) {
                let zoom = area.size.to_point() / region.original.to_point();
                let place = Affine::from_translation(area.origin) * Affine::from_scale(zoom);
                out.frame(texture, &region, Filter::None, paint.within(place));
            }
        }
        if window.is_some() {
            out.end();
        }
    }

    /// Where the text is cut off, if it is too large for its box.
    fn window(&self, engine: &Engine) -> Option<Rect> {
        let Paragraph { size, needed, .. } = self.typeset.paragraph;
        let cuts_sides =
            needed.width > size.width && self.style.text_box.overflow != Overflow::None;
        let cuts_ends = needed.height > size.height && engine.quirks.label_clips_its_letters;
        let spare = |is_cut: bool, length: f32| if is_cut { 0.0 } else { length };
        let margin = Point::new(spare(cuts_sides, needed.width), spare(cuts_ends, needed.height));
        let window = Rect { origin: -margin, size: (size.to_point() + 2.0 * margin).into() };
        (cuts_sides || cuts_ends).then_some(window)
    }

    /// The text without the letters that children show.
    fn kept(&self, block: &Rc<TextBlock>) -> Rc<TextBlock> {
        if self.letters.is_empty() {
            return block.clone();
        }
        let runs = block.runs.iter().zip(&self.typeset.letters);
        let runs = runs.filter(|(_, letter)| !self.letters.contains_key(&letter.index));
        let runs = runs.map(|(run, _)| run.clone()).collect();
        Rc::new(TextBlock { runs, font: block.font.clone(), ..**block })
    }

    /// As in the original, the line has the node's colour, and not the text's.
    fn draw_rule(&self, rule: Rule, paint: Paint, out: &mut Recorder) {
        let height = self.typeset.line_height;
        let drop = if rule == Rule::Through { height / 2.0 } else { height };
        for line in &self.typeset.paragraph.lines {
            let size = Size::new(line.width, height * RULE_THICKNESS);
            let corner = line.corner - Point::new(0.0, drop + size.height / 2.0);
            let paint = paint.within(Affine::from_translation(corner));
            out.draw(Rect::of_size(size), paint, || Figure::Fill(size));
        }
    }
}

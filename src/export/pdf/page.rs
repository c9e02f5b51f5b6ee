//! One canvas as a PDF's drawing commands.

use pdf_writer::types::{ActionType, AnnotationType};
use pdf_writer::{Content, Filter, Name, Ref, Str};

use super::fonts::Fonts;
use super::{Objects, compressed};
use crate::canvas::{Action, Canvas, Color, Picture, Point, Rect, Round, Shape, Text};
use crate::platform::escaped_address;

/// A cubic curve whose handles are this share of the radius long is a quarter circle, very nearly.
const HANDLE: f32 = 0.552_284_8;

pub struct Page<'a> {
    objects: &'a mut Objects,
    fonts: &'a mut Fonts,
    content: Content,
    opacity: u8,
    opacities: Vec<u8>,
    images: Vec<Ref>,
}

impl<'a> Page<'a> {
    pub fn new(objects: &'a mut Objects, fonts: &'a mut Fonts) -> Self {
        Self {
            objects,
            fonts,
            content: Content::new(),
            opacity: u8::MAX,
            opacities: Vec::new(),
            images: Vec::new(),
        }
    }

    pub fn write(mut self, canvas: &Canvas, points_a_pixel: f32, parent: Ref) -> Ref {
        let whole = canvas.size.rect();
        let (width, height) = (whole.width * points_a_pixel, whole.height * points_a_pixel);
        // A PDF's y goes up, and ours down.
        self.content
            .transform([points_a_pixel, 0.0, 0.0, -points_a_pixel, 0.0, height])
            .set_miter_limit(Shape::MITRE_LIMIT);
        for shape in &canvas.shapes {
            self.draw(shape);
        }

        let Self { objects, fonts, content, opacities, images, .. } = self;
        let (content, number) = (objects.add_stream(&content.finish()), objects.number());
        let links = add_links(canvas, points_a_pixel, objects);
        let mut page = objects.pdf.page(number);
        if !links.is_empty() {
            page.annotations(links);
        }
        page.parent(parent)
            .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height))
            .contents(content);
        let mut resources = page.resources();
        let fonts: Vec<_> = fonts.objects().collect();
        resources.fonts().pairs(fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
        let mut listed = resources.x_objects();
        for (index, image) in images.into_iter().enumerate() {
            listed.pair(Name(format!("I{index}").as_bytes()), image);
        }
        drop(listed);
        let mut states = resources.ext_g_states();
        for opacity in opacities {
            let share = f32::from(opacity) / 255.0;
            let state = states.insert(Name(format!("A{opacity}").as_bytes()));
            state
                .start::<pdf_writer::writers::ExtGraphicsState>()
                .non_stroking_alpha(share)
                .stroking_alpha(share);
        }
        number
    }

    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Rect { rect, color } if is_finite(&[rect.corner(), rect.at(1.0, 1.0)]) => {
                self.set_fill(*color);
                self.content.rect(rect.x, rect.y, rect.width, rect.height).fill_nonzero();
            }
            Shape::Polygon { points, round, color } if is_finite(points) => {
                self.set_fill(*color);
                self.outline(points, *round, true);
                self.content.fill_nonzero();
            }
            Shape::Stroke { points, round, closed, width, color }
                if is_finite(points) && *width > 0.0 =>
            {
                let [red, green, blue] = self.take_opacity(*color);
                self.content.set_stroke_rgb(red, green, blue).set_line_width(*width);
                self.outline(points, *round, *closed);
                self.content.stroke();
            }
            Shape::Text(text) if is_finite(&[text.start]) => self.write_text(text),
            Shape::Picture { picture, source, rect, smooth } => {
                self.draw_picture(picture, *source, *rect, *smooth)
            }
            _ => {}
        }
    }

    /// Makes the opacity of `color` the present one, and gives its red, green and blue.
    fn take_opacity(&mut self, color: Color) -> [f32; 3] {
        let [red, green, blue, opacity] = color.channels();
        if std::mem::replace(&mut self.opacity, opacity) != opacity {
            if !self.opacities.contains(&opacity) {
                self.opacities.push(opacity);
            }
            self.objects.has_transparency = true;
            self.content.set_parameters(Name(format!("A{opacity}").as_bytes()));
        }
        [red, green, blue].map(|channel| f32::from(channel) / 255.0)
    }

    fn set_fill(&mut self, color: Color) {
        let [red, green, blue] = self.take_opacity(color);
        self.content.set_fill_rgb(red, green, blue);
    }

    fn outline(&mut self, points: &[Point], round: Option<Round>, is_closed: bool) {
        // Where a curve goes round, its first point is the polygon's too.
        self.content.move_to(points[0].x, points[0].y);
        match round {
            Some(round) => round.quarters().into_iter().for_each(|(center, angle)| {
                let (out, onward) = (
                    Point::towards(angle) * round.radius,
                    Point::towards(angle + 90.0) * round.radius,
                );
                let (from, to) = (center + out, center + onward);
                let (first, second) = (from + onward * HANDLE, to + out * HANDLE);
                self.content
                    .line_to(from.x, from.y)
                    .cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }),
            None => points[1..].iter().for_each(|point| _ = self.content.line_to(point.x, point.y)),
        }
        if is_closed {
            self.content.close_path();
        }
    }

    fn write_text(&mut self, text: &Text) {
        self.set_fill(text.color);
        self.content.begin_text().set_text_matrix([
            1.0,
            0.0,
            0.0,
            -1.0,
            text.start.x,
            text.start.y,
        ]);
        let code = |symbol| self.fonts.code(text.weight, symbol, self.objects);
        let letters: Vec<_> = text.words.chars().map(code).collect();
        for run in letters.chunk_by(|a, b| a.0 == b.0) {
            let codes: Vec<_> = run.iter().flat_map(|(_, code)| code).copied().collect();
            self.content.set_font(Name(run[0].0.as_bytes()), text.pixels).show(Str(&codes));
        }
        self.content.end_text();
    }

    fn draw_picture(&mut self, picture: &Picture, source: Rect, rect: Rect, smooth: bool) {
        let Some((part, place)) = picture.part_shown(source, rect) else { return };
        let name = format!("I{}", self.images.len());
        let image = self.add_image(&part, smooth);
        self.images.push(image);
        self.take_opacity(Color::BLACK);
        self.content
            .save_state()
            .rect(rect.x, rect.y, rect.width, rect.height)
            .clip_nonzero()
            .end_path();
        self.content.transform([place.width, 0.0, 0.0, -place.height, place.x, place.bottom()]);
        self.content.x_object(Name(name.as_bytes())).restore_state();
    }

    /// Its colours are one image, and its opacity, if it has any, another.
    fn add_image(&mut self, picture: &Picture, smooth: bool) -> Ref {
        let mut add = |channels: std::ops::Range<usize>, mask: Option<Ref>| {
            let samples = picture.pixels().iter().flat_map(|pixel| &pixel[channels.clone()]);
            let (number, bytes) =
                (self.objects.number(), compressed(&samples.copied().collect::<Vec<_>>()));
            let mut image = self.objects.pdf.image_xobject(number, &bytes);
            image.width(picture.size().width as i32).height(picture.size().height as i32);
            image.bits_per_component(8).interpolate(smooth).filter(Filter::FlateDecode);
            if channels.len() == 1 {
                image.color_space().device_gray()
            } else {
                image.color_space().device_rgb()
            }
            if let Some(mask) = mask {
                image.s_mask(mask);
            }
            number
        };
        let mask = (!picture.is_opaque()).then(|| add(3..4, None));
        let image = add(0..3, mask);
        self.objects.has_transparency |= mask.is_some();
        image
    }
}

/// The places where a click opens an address.
fn add_links(canvas: &Canvas, points_a_pixel: f32, objects: &mut Objects) -> Vec<Ref> {
    let mut links = Vec::new();
    for hotspot in &canvas.hotspots {
        let Action::Visit(address) = &hotspot.action else { continue };
        let (rect, height) = (hotspot.rect, canvas.size.rect().height);
        let [left, bottom, right, top] =
            [rect.x, height - rect.bottom(), rect.right(), height - rect.y]
                .map(|pixels| pixels * points_a_pixel);
        let number = objects.number();
        let mut link = objects.pdf.annotation(number);
        link.subtype(AnnotationType::Link)
            .rect(pdf_writer::Rect::new(left, bottom, right, top))
            .border(0.0, 0.0, 0.0, None);
        link.action().action_type(ActionType::Uri).uri(Str(escaped_address(address).as_bytes()));
        links.push(number);
    }
    links
}

/// Whether there are points, and all are numbers. A viewer gives a whole page up over one that is not.
fn is_finite(points: &[Point]) -> bool {
    !points.is_empty() && points.iter().all(|point| point.x.is_finite() && point.y.is_finite())
}

//! Paints a ring of very many vertices as a texture, which is kept for as long as nothing moves.

use std::sync::Arc;

use egui::{Color32, Context, Id, Painter, Pos2, TextureHandle, TextureOptions};

use super::raster;
use crate::algorithms::geometry::{Point, Rect, RectExt, point};

/// All that a region's pixels depend on.
#[derive(Clone)]
pub struct Region {
    pub ring: Arc<[Point]>,
    pub fill: Option<Color32>,
    pub pen: Option<egui::Stroke>,
    /// Where the ring's figure lies in the window, at what scale, and how large it is.
    pub origin: Pos2,
    pub scale: f64,
    pub area: Rect,
    pub pixels_per_point: f32,
}

#[derive(Clone)]
struct CachedRegion {
    region: Region,
    texture: TextureHandle,
    /// Where the texture goes, in points.
    rect: egui::Rect,
    /// The last pass that showed it.
    pass: u64,
}

impl Region {
    pub fn paint(self, painter: &Painter) {
        let ctx = painter.ctx();
        let id = Id::unique("regions");
        let pass = ctx.cumulative_pass_nr();
        let mut cache: Vec<CachedRegion> = ctx
            .data_mut(|data| data.remove_temp(id))
            .unwrap_or_default();
        cache.retain(|cached| cached.pass + 1 >= pass);
        let found = match cache
            .iter()
            .position(|cached| cached.region.looks_like(&self))
        {
            Some(index) => Some(cache.swap_remove(index)),
            None => self.rasterize(ctx),
        };
        if let Some(cached) = found {
            let whole = egui::Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
            painter.image(cached.texture.id(), cached.rect, whole, Color32::WHITE);
            cache.push(CachedRegion { pass, ..cached });
        }
        ctx.data_mut(|data| data.insert_temp(id, cache));
    }

    fn looks_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.ring, &other.ring)
            && self.fill == other.fill
            && self.pen == other.pen
            && self.origin == other.origin
            && self.scale == other.scale
            && self.area == other.area
            && self.pixels_per_point == other.pixels_per_point
    }

    /// `None` if no part of it is on view.
    fn rasterize(self, ctx: &Context) -> Option<CachedRegion> {
        let density = self.pixels_per_point;
        let scale = self.scale * f64::from(density);
        let origin = self.origin * density;
        let on_screen = |p: Point| origin + egui::vec2((p.x * scale) as f32, (p.y * scale) as f32);

        let visible = Rect::enclosing(self.ring.iter().copied())?
            .grow(6.0)
            .intersection(self.area)?;
        let corner = on_screen(visible.origin()).floor();
        let max_side = ctx.input(|input| input.max_texture_side) as f32;
        let size =
            (on_screen(visible.far_corner()).ceil() - corner).min(egui::Vec2::splat(max_side));

        let offset = origin - corner;
        let in_texture = |p: &Point| {
            point(
                f64::from(offset.x) + p.x * scale,
                f64::from(offset.y) + p.y * scale,
            )
        };
        let ring: Vec<Point> = self.ring.iter().map(in_texture).collect();
        let pen = self
            .pen
            .map(|pen| egui::Stroke::new(pen.width * density, pen.color));
        let image = raster::region([size.x as usize, size.y as usize], &ring, self.fill, pen);
        let is_stretched = density < ctx.pixels_per_point();
        let filter = if is_stretched {
            TextureOptions::LINEAR
        } else {
            TextureOptions::NEAREST
        };
        Some(CachedRegion {
            region: self,
            texture: ctx.load_texture("region", image, filter),
            rect: egui::Rect::from_min_size(corner, size) / density,
            pass: ctx.cumulative_pass_nr(),
        })
    }
}

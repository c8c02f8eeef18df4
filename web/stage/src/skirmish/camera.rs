//! Which part of the board is in view.

use super::art::SQUARE;

/// A point or a size.
pub type Vec2 = [f64; 2];

const CLOSEST: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The board's size, in its own units.
    board: Vec2,
    /// The frame's size, in pixels.
    frame: Vec2,
    centre: Vec2,
    /// The point last followed.
    subject: Vec2,
    scale: f64,
    /// The least scale at which the board is easy to use.
    smallest: f64,
}

impl Camera {
    /// Shows the whole board, unless that would make its squares too small to use.
    pub fn new(board: Vec2, frame: Vec2, smallest: f64) -> Self {
        let centre = board.map(|side| side / 2.0);
        let mut camera = Self { board, frame, centre, subject: centre, scale: 1.0, smallest };
        camera.scale = camera.whole().max(smallest);
        camera
    }

    pub fn frame(&self) -> Vec2 {
        self.frame
    }

    pub fn needs_no_zoom(&self) -> bool {
        self.whole() >= self.smallest && self.shows_all()
    }

    pub fn shows_all(&self) -> bool {
        self.scale <= self.whole()
    }

    /// Goes to the whole board, or from there back to what was last followed.
    pub fn switch_overview(&mut self) {
        self.scale = if self.shows_all() { self.whole().max(self.smallest) } else { self.whole() };
        self.look_at(self.subject);
    }

    /// Fits the board afresh to a frame of another size.
    pub fn resize(&mut self, frame: Vec2) {
        let mut resized =
            Self { subject: self.subject, ..Self::new(self.board, frame, self.smallest) };
        resized.look_at(self.subject);
        *self = resized;
    }

    pub fn transform(&self) -> String {
        let [x, y] = [0, 1].map(|axis| self.frame[axis] / 2.0 - self.centre[axis] * self.scale);
        format!("translate({x:.1}px,{y:.1}px) scale({:.4})", self.scale)
    }

    /// The point of the board under a pixel of the frame.
    pub fn under(&self, pixel: Vec2) -> Vec2 {
        [0, 1].map(|axis| self.centre[axis] + (pixel[axis] - self.frame[axis] / 2.0) / self.scale)
    }

    pub fn drag(&mut self, pixels: Vec2) {
        self.look_at([0, 1].map(|axis| self.centre[axis] - pixels[axis] / self.scale));
    }

    /// Keeps what is under `pixel` where it is.
    pub fn zoom(&mut self, factor: f64, pixel: Vec2) {
        let before = self.under(pixel);
        self.scale = (self.scale * factor).clamp(self.whole(), CLOSEST);
        let after = self.under(pixel);
        self.look_at([0, 1].map(|axis| self.centre[axis] + before[axis] - after[axis]));
    }

    pub fn zoom_on_centre(&mut self, factor: f64) {
        self.zoom(factor, self.frame.map(|side| side / 2.0));
    }

    /// Moves no further than it must to bring `point` well inside the frame.
    pub fn follow(&mut self, point: Vec2) {
        self.subject = point;
        self.look_at([0, 1].map(|axis| {
            let slack = (self.frame[axis] / 2.0 / self.scale - 3.0 * SQUARE).max(0.0);
            self.centre[axis].clamp(point[axis] - slack, point[axis] + slack)
        }));
    }

    fn look_at(&mut self, point: Vec2) {
        self.centre = [0, 1].map(|axis| {
            let margin = (self.frame[axis] / self.scale).min(self.board[axis]) / 2.0;
            point[axis].clamp(margin, self.board[axis] - margin)
        });
    }

    /// The scale at which the whole board just fits.
    fn whole(&self) -> f64 {
        (self.frame[0] / self.board[0]).min(self.frame[1] / self.board[1]).clamp(0.01, CLOSEST)
    }
}

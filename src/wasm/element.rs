//! What `<z-descent>` calls: each method is the [`player::Player`]'s own.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{Changes, canvas, changes, data, word};
use crate::picture::{Palette, Point, Viewport};
use crate::player::{self, Action, Input, PanelsView, View};
use crate::quiz::Move;
use crate::settings::Attribute;
use crate::text::Lang;

#[derive(Serialize, Tsify)]
pub struct Entries(Vec<(Attribute, String)>);

#[wasm_bindgen]
pub struct Player(player::Player);

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Player {
        Player(player::Player::new())
    }

    pub fn declare(&mut self, given: Ts<Changes>, lang: Ts<Lang>) {
        self.0.declare(&changes(given), ours(word(lang)));
    }

    pub fn written(&self) -> Ts<Entries> {
        data(&Entries(self.0.written()))
    }

    pub fn accepted(&self) -> Ts<Entries> {
        data(&Entries(self.0.accepted()))
    }

    pub fn view(&self) -> Ts<View> {
        data(&self.0.view())
    }

    pub fn panels(&self, is_own_code: bool) -> Ts<PanelsView> {
        data(&self.0.panels(is_own_code))
    }

    pub fn press(&mut self, action: Ts<Action>) {
        self.0.press(ours(word(action)));
    }

    #[wasm_bindgen(js_name = turnPage)]
    pub fn turn_page(&mut self, is_forward: bool) -> bool {
        self.0.turn_page(is_forward)
    }

    pub fn choose(&mut self, given: Ts<Changes>) {
        self.0.choose(&changes(given));
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, step: f64) {
        self.0.go_to(step as u64);
    }

    pub fn seek(&mut self, position: f64) {
        self.0.seek(position as u64);
    }

    pub fn scrub(&mut self, share: f64) {
        self.0.scrub(share);
    }

    #[wasm_bindgen(js_name = isOnRing)]
    pub fn is_on_ring(&self, x: f64, y: f64) -> bool {
        self.0.is_on_ring(Point::new(x, y))
    }

    pub fn drag(&mut self, x: f64, y: f64) {
        self.0.drag(Point::new(x, y));
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    pub fn introduce(&mut self) {
        self.0.introduce();
    }

    pub fn pose(&mut self, problem: &str) {
        self.0.pose(ours(problem.parse()));
    }

    pub fn shuffle(&mut self, entropy: u32) {
        self.0.shuffle(entropy);
    }

    /// Returns what is wrong with `index`, if anything.
    pub fn find(&mut self, index: &str) -> Option<String> {
        self.0.find(index).err().map(|error| error.message(self.0.settings().voice().lang))
    }

    pub fn write(&mut self, input: Ts<Input>, text: &str) {
        self.0.write(ours(word(input)), text);
    }

    #[wasm_bindgen(js_name = finishWriting)]
    pub fn finish_writing(&mut self) {
        self.0.finish_writing();
    }

    #[wasm_bindgen(js_name = cancelWriting)]
    pub fn cancel_writing(&mut self) {
        self.0.cancel_writing();
    }

    pub fn answer(&mut self, text: String) {
        self.0.make_move(Move::Answer(text));
    }

    pub fn replay(&mut self, stored: &str) {
        self.0.replay(stored);
    }

    pub fn tap(&mut self, x: f64, y: f64) {
        self.0.tap(Point::new(x, y));
    }

    pub fn nudge(&mut self, rows: i32, columns: i32) {
        self.0.nudge(rows, columns);
    }

    pub fn hover(&mut self, x: Option<f64>, y: Option<f64>) -> bool {
        self.0.hover(point(x, y))
    }

    pub fn steer(&mut self, right: f64, down: f64, magnify: f64, x: Option<f64>, y: Option<f64>) {
        self.0.steer(Point::new(right, down), magnify, point(x, y));
    }

    pub fn play(&mut self) {
        self.0.play();
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    pub fn fit(&mut self, width: f64, height: f64, ratio: f64) {
        self.0.fit(Viewport { width, height, ratio });
    }

    #[wasm_bindgen(js_name = allowMotion)]
    pub fn allow_motion(&mut self, animates: bool) {
        self.0.allow_motion(animates);
    }

    pub fn tick(&mut self, now: f64) -> bool {
        self.0.tick(now)
    }

    pub fn wait(&self) -> Option<u32> {
        self.0.wait()
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        ratio: f64,
        dark: bool,
        is_stale: bool,
    ) {
        if let Some(scene) = self.0.repaint(Palette::new(dark), is_stale) {
            canvas::paint(context, scene, ratio);
        }
    }
}

fn point(x: Option<f64>, y: Option<f64>) -> Option<Point> {
    Some(Point::new(x?, y?))
}

/// A value that comes from the element's own markup, and so is good.
fn ours<T, E>(read: Result<T, E>) -> T {
    read.unwrap_or_else(|_| unreachable!())
}

//! A press moves the position at once and the time runs after it, so none is lost.

/// How much faster the motion runs backwards, or while presses are waiting.
const HURRY: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    pub position: u32,
    /// The same as the position, at rest.
    pub time: f64,
}

impl Playhead {
    pub fn at(position: u32) -> Playhead {
        Playhead { position, time: position.into() }
    }

    /// False if that would go past an end.
    pub fn step(&mut self, by: i32, last: u32) -> bool {
        let next = self.position.checked_add_signed(by).filter(|&next| next <= last);
        self.position = next.unwrap_or(self.position);
        next.is_some()
    }

    /// The position that the motion under way ends at, when it runs forwards.
    pub fn ahead(&self) -> u32 {
        self.time as u32 + 1
    }

    /// Lets time pass, counted in whole motions. True while there is further to go.
    pub fn advance(&mut self, motions: f64) -> bool {
        let goal = f64::from(self.position);
        let gap = goal - self.time;
        let speed = if (0.0..=1.0).contains(&gap) { 1.0 } else { HURRY * gap.abs().ceil() };
        let stride = speed * motions;
        self.time = if stride < gap.abs() { self.time + stride.copysign(gap) } else { goal };
        self.time != goal
    }
}

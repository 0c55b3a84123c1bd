//! Compiled into the library, since most of what they test is not public.

mod camera;
mod judge;
mod learner;
mod lesson;
mod methods;
mod mistakes;
mod narration;
mod oracle;
mod parsing;
mod picture;
mod player;
mod quiz;
mod replay;
mod solver;
mod support;
mod worksheet;

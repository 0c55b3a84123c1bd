use crate::picture::{Palette, Shape, Viewport};
use crate::player::{Action, Input, Player};
use crate::text::{Keyword, Lang};

use super::support::*;

fn player(query: &str, animates: bool) -> Player {
    let mut player = Player::new();
    player.declare(&changes(query), Lang::En);
    player.fit(Viewport { width: 540.0, height: 600.0, ratio: 1.0 });
    player.allow_motion(animates);
    player
}

fn address(player: &Player) -> String {
    let pairs = player.written().into_iter().map(|(name, text)| format!("{}={text}", name.name()));
    pairs.collect::<Vec<_>>().join("&")
}

fn type_keys(player: &mut Player, input: Input, text: &str) {
    (1..=text.len()).for_each(|end| player.write(input, &text[..end]));
}

fn tick(player: &mut Player, now: f64) -> Option<u32> {
    player.tick(now);
    player.wait()
}

/// Ticks when asked to, as a browser would. Returns the steps seen and the time taken.
fn run(player: &mut Player, limit: f64) -> (Vec<u64>, f64) {
    let (mut now, mut steps) = (0.0, vec![player.settings().position]);
    while let Some(wait) = tick(player, now).filter(|_| now < limit) {
        now += f64::from(wait.max(16));
        steps.push(player.settings().position);
    }
    steps.push(player.settings().position);
    steps.dedup();
    (steps, now)
}

#[test]
fn plays_each_beat_once_and_comes_to_rest() {
    let mut player = player("", true);
    player.play();
    assert_eq!(run(&mut player, 60_000.0).0, (0..=9).collect::<Vec<_>>());
    assert_eq!((player.view().is_playing, tick(&mut player, 1e6)), (false, None));
}

#[test]
fn loops_from_the_first_beat_of_from_to_the_last_of_to() {
    let mut player = player("from=1&to=2&loop", true);
    player.play();
    assert_eq!(run(&mut player, 20_000.0).0[..8], [1, 2, 3, 4, 5, 6, 1, 2]);
}

#[test]
fn a_racing_walk_is_told_at_a_glance_and_always_at_its_end() {
    for (panels, glances) in [("", 90..=105), ("code", 15..=18)] {
        let mut player =
            player(&format!("n=15&r=32767&c=32767&method=brute&panels={panels}"), true);
        player.play();
        let mut told = Vec::new();
        for now in (0..60_000).step_by(10) {
            if player.tick(now.into()) {
                told.push((now, player.view().is_playing));
            }
        }
        let racing = told.iter().filter(|(now, _)| (10_000..20_000).contains(now)).count();
        assert!(glances.contains(&racing), "{racing} with panels={panels}");
        assert!(!told.last().unwrap().1);
    }
}

#[test]
fn a_picture_that_is_on_the_canvas_is_not_painted_again() {
    let (mut player, palette) = (player("", false), &Palette::LIGHT);
    assert!(player.repaint(palette, false).is_some());
    assert!(player.repaint(palette, false).is_none());
    assert!(player.repaint(palette, true).is_some());
    player.press(Action::Next);
    assert!(player.repaint(palette, false).is_some());
}

#[test]
fn an_area_in_flight_is_never_written_over_the_label_that_it_leaves() {
    let (mut player, mut flights) = (player("n=1&r=0&c=1", true), 0);
    for moment in 100..200 {
        player.scrub(f64::from(moment) / 300.0);
        let areas =
            player.scene(&Palette::LIGHT).shapes.into_iter().filter_map(|shape| match shape {
                Shape::Text(label) if label.text == "+1" => Some(label),
                _ => None,
            });
        if let [left, flying] = &areas.collect::<Vec<_>>()[..] {
            flights += 1;
            assert!(left.centre.distance(flying.centre) >= left.size, "{moment}");
        }
    }
    assert!(flights > 10);
}

#[test]
fn the_longest_walks_finish_within_a_minute() {
    for query in ["n=3&r=7&c=7", "n=15&r=32767&c=32767", "n=26&r=67108863&c=67108863"] {
        let mut player = player(&format!("{query}&method=brute"), true);
        player.play();
        let (steps, _) = run(&mut player, 60_000.0);
        assert_eq!(steps[..3], [0, 1, 2]);
        assert!(
            player.view().shown.step + 1 == player.view().length && !player.view().is_playing,
            "{query}"
        );
    }
}

#[test]
fn time_spent_off_screen_skips_no_steps() {
    let mut player = player("n=10", false);
    player.play();
    player.tick(0.0);
    player.tick(600_000.0);
    assert_eq!(player.settings().position, 1);
}

#[test]
fn reduced_motion_has_no_flights() {
    for (animates, wait) in [(true, Some(0)), (false, None)] {
        let mut player = player("n=15", animates);
        player.declare(&changes("step=9"), Lang::En);
        assert_eq!(tick(&mut player, 0.0), wait);
    }
}

#[test]
fn refused_typing_leaves_everything_as_it_was() {
    let query = "n=15&r=12345&c=23456&step=4&view=64 64 128";
    for (input, text) in [
        (Input::N, "27"),
        (Input::R, "40000"),
        (Input::C, "1.5"),
        (Input::Index, "1073741824"),
        (Input::Step, "9999999999"),
    ] {
        let mut player = player(query, false);
        type_keys(&mut player, input, text);
        player.finish_writing();
        assert_eq!((address(&player).as_str(), player.view().alert.is_empty()), (query, false));
        player.cancel_writing();
        assert_eq!((address(&player).as_str(), player.view().alert.is_empty()), (query, true));
    }
}

#[test]
fn a_typo_that_is_corrected_loses_nothing() {
    let mut player = player("n=15&r=12345&c=23456&step=4", false);
    type_keys(&mut player, Input::N, "27");
    player.finish_writing();
    ["2", "", "1", "15"].into_iter().for_each(|text| player.write(Input::N, text));
    assert_eq!(address(&player), "n=15&r=12345&c=23456&step=4");
}

#[test]
fn a_bad_step_in_a_link_keeps_its_problem() {
    let mut player = player("n=15&r=12345&c=23456&step=9999999999", false);
    assert_eq!(player.view().shown.answer, 457_526_914);
    assert!(player.view().alert.ends_with("it must be 0 to 15."));
    player.press(Action::Last);
    assert_eq!(address(&player), "n=15&r=12345&c=23456&step=15");
}

#[test]
fn picking_a_problem_mends_the_fields_and_drops_the_zoom() {
    let mut player = player("n=2&r=3&c=1&view=64 64 128", false);
    player.write(Input::R, "x");
    player.pose(problem("2 3 1"));
    assert!(player.view().fields.iter().all(|field| !field.is_bad));
    assert_eq!(address(&player), "n=2&r=3&c=1");
}

#[test]
fn a_round_reports_its_own_problem_and_outlives_a_change_of_language() {
    let mut player = player("mode=predict&seed=1074", false);
    player.replay("=1");
    player.replay("nonsense");
    player.declare(&changes("lang=ko"), Lang::En);
    let view = player.view();
    assert_eq!((view.shown.n, view.shown.r, view.shown.c, view.shown.step), (2, 1, 2, 1));
    assert_eq!(view.round.unwrap().moves, ["=1"]);
}

#[test]
fn n_15_plays_in_about_half_a_minute() {
    let mut player = player("n=15&r=12345&c=23456", true);
    player.play();
    let (beats, time) = run(&mut player, 60_000.0);
    assert!(beats.len() == 46 && (25_000.0..38_000.0).contains(&time), "{time}");
}

#[test]
fn presses_in_mid_motion_all_count_and_end_on_the_right_picture() {
    let mut player = player("", true);
    for (i, action) in [Action::Next; 6].into_iter().chain([Action::Back]).enumerate() {
        player.press(action);
        player.tick(30.0 * i as f64 - 300.0);
    }
    assert!(run(&mut player, 60_000.0).1 < 4_000.0);
    assert_eq!(address(&player), "step=2&beat=2");
    let texts = |player: &Player| {
        player
            .scene(&Palette::LIGHT)
            .shapes
            .into_iter()
            .filter(|shape| matches!(shape, Shape::Text(_)))
            .collect::<Vec<_>>()
    };
    assert_eq!(texts(&player), texts(&self::player("step=2&beat=2", false)));
}

#[test]
fn a_step_set_alone_clears_the_beat_and_one_key_moves_a_level() {
    let mut player = player("step=1&beat=1", false);
    player.press(Action::NextStep);
    assert_eq!(address(&player), "step=1");
    player.press(Action::Next);
    player.declare(&changes("step=2"), Lang::En);
    assert_eq!((address(&player).as_str(), player.view().shown.beat), ("step=2", 3));
}

#[test]
fn scrubbing_shows_the_same_motion_in_both_directions() {
    let picture = |shares: &[f64]| {
        let mut player = player("", true);
        shares.iter().for_each(|&share| player.scrub(share));
        player.scene(&Palette::LIGHT)
    };
    assert_eq!(picture(&[0.0, 0.15]), picture(&[0.9, 0.15]));
    assert_ne!(picture(&[0.15]), picture(&[0.17]));
}

#[test]
fn counting_from_1_the_fields_follow_and_the_attributes_do_not() {
    let mut player = player("origin=1", false);
    player.write(Input::R, "8");
    player.finish_writing();
    assert_eq!(
        (address(&player).as_str(), player.view().fields[2].text.as_str()),
        ("n=3&r=7&c=6&origin=1", "7")
    );
    player.write(Input::R, "0");
    assert_eq!(player.view().alert, "r is out of range: it must be 1 to 8 when N is 3.");
}

#[test]
fn a_figure_opens_on_the_beat_that_was_asked_for() {
    for query in ["step=1&beat=2", "r=1&c=2&step=2"] {
        let mut opened = Player::new();
        opened.allow_motion(true);
        opened.declare(&changes(query), Lang::En);
        opened.fit(Viewport { width: 540.0, height: 600.0, ratio: 1.0 });
        assert!(
            opened.scene(&Palette::LIGHT) == player(query, false).scene(&Palette::LIGHT),
            "{query}"
        );
    }
}

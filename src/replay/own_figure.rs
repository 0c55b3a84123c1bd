//! The nearest of our five methods to a right program, with its names and its lines.

use super::beat::OwnFigure;
use super::blame::source;
use super::meaning::{Meaning, Place, Returns, Size};
use super::placed::Placed;
use super::visits::{Site, Visit};
use crate::figure::{Moment, Notation, Origin};
use crate::methods::Method;
use crate::order::Quadrant;
use crate::text::Keyword;

pub fn own_figure(site: &Site, runs: &[Placed], meaning: &Meaning) -> Option<OwnFigure> {
    let is_walk = find(runs, |one, visit| {
        !one.holds_target(visit) && !one.run.visits[visit].children.is_empty()
    });
    let method = match &meaning.place {
        _ if is_walk.is_some() => Method::Brute,
        _ if meaning.is_branching => Method::Prune,
        _ if meaning.returns == Some(Returns::Index) => Method::Recurse,
        Place::Around => Method::Bits,
        _ => Method::Descend,
    };
    let roles = roles(meaning, method);
    let mut names: Vec<_> = roles.iter().filter(|(role, _)| *role != "size").copied().collect();
    if let Site::Function(name, _) = site {
        names.push(("z", name));
    }
    let names = names.iter().map(|(ours, theirs)| format!("{ours}={theirs}"));
    let names: Vec<String> =
        names.filter(|pair| Notation::read(pair, Origin::default(), "", "").is_ok()).collect();
    let role_of =
        |name: &String| roles.iter().find(|(_, theirs)| theirs == name).map(|(role, _)| *role);
    let arguments = &runs.first()?.run.visits.first()?.arguments;
    let call: Vec<&str> =
        arguments.iter().filter_map(role_of).filter(|role| *role != "count").collect();
    let attributes = vec![
        ("method", method.name().into()),
        ("names", names.join(" ")),
        ("origin", meaning.place.origin().to_string()),
        ("call", call.join(" ")),
    ];
    let mark = |moment: Moment| Some((moment.name(), lines(moment, site, runs, meaning)?));
    Some(OwnFigure { attributes, marks: method.moments().into_iter().filter_map(mark).collect() })
}

/// Only those variables that mean just what ours do in that method.
fn roles(meaning: &Meaning, method: Method) -> Vec<(&'static str, &str)> {
    let size = match &meaning.size {
        Size::Exponent(name, 0.0) => Some(("n", name)),
        Size::Side(name, 1.0) => Some(("size", name)),
        _ => None,
    };
    let place = match (&meaning.place, meaning.is_branching) {
        (Place::Within(names, _), false) | (Place::Corner { names, share: 0.0, .. }, true) => {
            &names[..]
        }
        _ => &[],
    };
    let counter =
        meaning.counter.as_ref().filter(|counter| counter.start == 0.0 && !counter.is_scaled);
    let counter = counter
        .map(|counter| (if method == Method::Descend { "base" } else { "count" }, &counter.name));
    let roles = size.into_iter().chain(["r", "c"].into_iter().zip(place)).chain(counter);
    roles.map(|(role, name)| (role, name.as_str())).collect()
}

fn find<'a>(
    runs: &'a [Placed],
    wanted: impl Fn(&Placed, usize) -> bool,
) -> Option<(&'a Placed<'a>, usize)> {
    runs.iter().find_map(|one| Some((one, one.inner().find(|&visit| wanted(one, visit))?)))
}

/// One line, or one for each quadrant.
fn lines(moment: Moment, site: &Site, runs: &[Placed], meaning: &Meaning) -> Option<Vec<u32>> {
    let last_line = |(one, visit): (&Placed, usize)| one.run.visits[visit].last_line();
    let relation =
        |one: &Placed, visit: usize| Some(one.block(visit)?.first().cmp(&one.run.problem.answer()));
    let is_passed = |one: &Placed, visit: usize| {
        !one.holds_target(visit) && one.run.visits[visit].children.is_empty()
    };
    let counter = meaning.counter_names();
    let line = match moment {
        Moment::Call => site.line(),
        Moment::Found => {
            let one = runs.iter().rfind(|one| one.run.is_right())?;
            let print = one.run.print.filter(|(_, visit)| visit.is_some());
            print.map_or(last_line((one, one.innermost()?)), |(line, _)| line)
        }
        Moment::Enter => find(runs, |_, _| true).map(|(one, visit)| one.run.visits[visit].from)?,
        Moment::Skip | Moment::Visit => {
            let (one, visit) = find(runs, |one, visit| {
                is_passed(one, visit) && relation(one, visit).is_some_and(|to| to.is_lt())
            })?;
            if counter.is_empty() || one.is_last(visit) {
                last_line((one, visit))
            } else {
                source(one, visit + 1, &counter)
            }
        }
        Moment::Done => last_line(find(runs, |one, visit| {
            is_passed(one, visit) && relation(one, visit).is_some_and(|to| to.is_gt())
        })?),
        _ => {
            let line = |quadrant| descending(moment, quadrant, runs, meaning, &counter);
            let mut lines = Quadrant::ALL.into_iter().map(line).collect::<Option<Vec<u32>>>()?;
            // Only a branch for each quadrant is marked as four.
            if (1..4).any(|later| lines[..later].contains(&lines[later])) {
                lines = vec![lines[3]];
            }
            return Some(lines);
        }
    };
    Some(vec![line])
}

/// The line of a moment on the way into `quadrant`.
fn descending(
    moment: Moment,
    quadrant: Quadrant,
    runs: &[Placed],
    meaning: &Meaning,
    counter: &[&str],
) -> Option<u32> {
    let (one, visit) = find(runs, |one, visit| {
        one.block(visit).is_some_and(|block| block.quadrant() == quadrant)
    })?;
    let (parent, stretch) = one.run.stretch_before(visit)?;
    let (outer, from): (&Visit, u32) = (&one.run.visits[parent], one.run.visits[visit].from);
    let ran = &outer.stretches[stretch];
    let count = if counter.is_empty() { outer.last_line() } else { source(one, visit, counter) };
    // A function's first test is its base case, and a loop's last is its own.
    let base_case =
        ran.iter().find(|statement| statement.is_test).filter(|_| !outer.arguments.is_empty());
    let test = ran.iter().rfind(|&statement| {
        statement.is_test && statement.line != from && Some(statement) != base_case
    });
    let before_count = ran.iter().take_while(|statement| statement.line != count).last();
    Some(match moment {
        Moment::Which | Moment::Read | Moment::Digit => test
            .or(before_count.filter(|&statement| Some(statement) != base_case))
            .map_or(count, |statement| statement.line),
        Moment::Count => count,
        Moment::Return => outer.last_line(),
        _ => source(one, visit, &meaning.place.names()),
    })
}

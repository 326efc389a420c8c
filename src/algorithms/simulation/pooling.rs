//! The perfectly inelastic answer to a set of contacts on one axis.
//!
//! **Question.** Which velocities are nearest to the given ones, weighted by mass, with no contact closing?
//! Those are the ones that non-negative impulses give. Bodies that press on each other pool their momentum.
//! **Method.** Take a group's mean velocity. Those that will end faster than it are the heaviest set that
//! takes along all that it pushes, which is a minimum cut. Split there and repeat; a group that will not
//! split moves as one. Walls are dealt with first, by two such cuts at velocity zero.

use std::collections::{BTreeMap, VecDeque};

use super::{Contact, MAX_TESTS};

/// Some bodies, and the contacts among them as `[low, high]` places in `bodies`.
struct Group {
    bodies: Vec<usize>,
    links: Vec<[usize; 2]>,
}

impl Group {
    fn part(&self, keep: impl Fn(usize) -> bool) -> Self {
        let (mut places, mut bodies) = (vec![None; self.bodies.len()], Vec::new());
        for (old, &body) in self.bodies.iter().enumerate().filter(|&(old, _)| keep(old)) {
            places[old] = Some(bodies.len());
            bodies.push(body);
        }
        Self {
            bodies,
            links: self
                .links
                .iter()
                .filter_map(|&[low, high]| Some([places[low]?, places[high]?]))
                .collect(),
        }
    }
}

/// The new velocity of each body that the contacts name. `work` counts the effort, and ends it at the budget.
pub fn pool(
    masses: &[f64],
    velocities: &[f64],
    contacts: &[Contact],
    work: &mut u64,
) -> BTreeMap<usize, f64> {
    let mut pooled: BTreeMap<usize, f64> = contacts
        .iter()
        .flat_map(Contact::bodies)
        .map(|body| (body, 0.0))
        .collect();
    let bodies: Vec<usize> = pooled.keys().copied().collect();
    let place = |body: Option<usize>| bodies.binary_search(&body?).ok();
    let links = contacts
        .iter()
        .filter_map(|contact| Some([place(contact.low)?, place(contact.high)?]))
        .collect();
    let all = Group {
        bodies: bodies.clone(),
        links,
    };

    let mut groups = Vec::new();
    if contacts.iter().all(|contact| contact.bodies().count() == 2) {
        groups.push(all);
    } else {
        // Find those that still go up, and those that still go down. A wall holds the rest at zero.
        for way in [1.0, -1.0] {
            let mut gains: Vec<f64> = bodies
                .iter()
                .map(|&body| way * masses[body] * velocities[body])
                .collect();
            let ahead = |contact: &Contact| {
                if way > 0.0 {
                    [contact.low, contact.high]
                } else {
                    [contact.high, contact.low]
                }
            };
            for [body, _] in contacts
                .iter()
                .map(ahead)
                .filter(|[_, wall]| wall.is_none())
            {
                if let Some(place) = place(body) {
                    gains[place] = f64::NEG_INFINITY;
                }
            }
            let links: Vec<[usize; 2]> = all
                .links
                .iter()
                .map(|&[low, high]| if way > 0.0 { [low, high] } else { [high, low] })
                .collect();
            let moving = heaviest_closure(gains, &links, work);
            groups.push(all.part(|place| moving[place]));
        }
    }
    while let Some(group) = groups.pop() {
        let velocity = |place: usize| velocities[group.bodies[place]];
        if group
            .links
            .iter()
            .all(|&[low, high]| velocity(low) <= velocity(high))
        {
            pooled.extend(group.bodies.iter().map(|&body| (body, velocities[body])));
            continue;
        }
        // Measuring from the heaviest body keeps its small change from being lost.
        let base = group
            .bodies
            .iter()
            .copied()
            .max_by(|&a, &b| masses[a].total_cmp(&masses[b]))
            .map_or(0.0, |body| velocities[body]);
        let total: f64 = group.bodies.iter().map(|&body| masses[body]).sum();
        let shift: f64 = group
            .bodies
            .iter()
            .map(|&body| masses[body] / total * (velocities[body] - base))
            .sum();
        let gains = group
            .bodies
            .iter()
            .map(|&body| masses[body] * (velocities[body] - base - shift))
            .collect();
        let faster = heaviest_closure(gains, &group.links, work);
        if faster.contains(&true) && faster.contains(&false) {
            groups.extend([true, false].map(|side| group.part(|place| faster[place] == side)));
        } else {
            pooled.extend(group.bodies.iter().map(|&body| (body, base + shift)));
        }
    }
    pooled
}

/// The smallest set of greatest total gain that holds the end of every link whose start it holds.
///
/// Gains flow along links to cancel losses, by Dinic's method. What leftover gain can still reach is the set.
fn heaviest_closure(mut gains: Vec<f64>, links: &[[usize; 2]], work: &mut u64) -> Vec<bool> {
    // Arc 2i follows link i with no limit. Arc 2i + 1 goes back, as far as there is flow to undo.
    let mut room: Vec<f64> = links.iter().flat_map(|_| [f64::INFINITY, 0.0]).collect();
    let head = |arc: usize| links[arc / 2][1 - arc % 2];
    let mut arcs = vec![Vec::new(); gains.len()];
    (0..room.len()).for_each(|arc| arcs[head(arc ^ 1)].push(arc));
    loop {
        let sources: Vec<usize> = (0..gains.len()).filter(|&node| gains[node] > 0.0).collect();
        let mut levels: Vec<Option<usize>> = gains
            .iter()
            .map(|&gain| (gain > 0.0).then_some(0))
            .collect();
        let mut queue = VecDeque::from(sources.clone());
        while let Some(node) = queue.pop_front() {
            for &arc in &arcs[node] {
                if room[arc] > 0.0 && levels[head(arc)].is_none() {
                    levels[head(arc)] = levels[node].map(|level| level + 1);
                    queue.push_back(head(arc));
                }
            }
        }
        *work += room.len() as u64;
        if *work > MAX_TESTS
            || !(0..gains.len()).any(|node| gains[node] < 0.0 && levels[node].is_some())
        {
            return levels.iter().map(Option::is_some).collect();
        }
        let mut tried = vec![0; gains.len()];
        for source in sources {
            let mut path: Vec<usize> = Vec::new();
            while gains[source] > 0.0 && *work <= MAX_TESTS {
                *work += 1;
                let node = path.last().map_or(source, |&arc| head(arc));
                if gains[node] < 0.0 {
                    let flow = path
                        .iter()
                        .map(|&arc| room[arc])
                        .fold(gains[source].min(-gains[node]), f64::min);
                    gains[source] -= flow;
                    gains[node] += flow;
                    for arc in path.drain(..) {
                        room[arc] -= flow;
                        room[arc ^ 1] += flow;
                    }
                } else if let Some(&arc) = arcs[node].get(tried[node]) {
                    if room[arc] > 0.0 && levels[head(arc)] == Some(path.len() + 1) {
                        path.push(arc);
                    } else {
                        tried[node] += 1;
                    }
                } else if let Some(arc) = path.pop() {
                    tried[head(arc ^ 1)] += 1;
                } else {
                    break;
                }
            }
        }
    }
}

//! Where zones and people are on the drawn plan, in the plan's own units.

use std::collections::BTreeMap;

use augury_sim::site::NpcId;

use super::SiteView;

pub const WIDTH: f64 = 640.0;
pub const HEIGHT: f64 = 560.0;
pub const WALL: f64 = 14.0;
/// The street below the room, where people of other sites are drawn.
pub const STREET: f64 = 76.0;
/// A site's tile count is drawn as its width plus its depth.
const WIDTH_SHARE: f64 = 0.57;
const LEAST_RADIUS: f64 = 84.0;
/// People in one zone stand in rows of this many, this far apart.
const ABREAST: usize = 3;
const ELBOW_ROOM: f64 = 86.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Circle {
    pub x: f64,
    pub y: f64,
    pub radius: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub tile: f64,
    pub zones: Vec<Circle>,
    pub people: BTreeMap<NpcId, (f64, f64)>,
}

impl Layout {
    pub fn of(shown: &SiteView) -> Self {
        let (width, depth) = (WIDTH - 2.0 * WALL, HEIGHT - STREET - 2.0 * WALL);
        let tile = width / (f64::from(shown.site.tiles) * WIDTH_SHARE);
        let authored = &shown.template.space.sightline_zones;
        let columns = (authored.len() as f64).sqrt().ceil() as usize;
        let rows = authored.len().div_ceil(columns);
        let zones = authored.iter().enumerate().map(|(index, zone)| {
            let (row, column) = (index / columns, index % columns);
            let in_row = columns.min(authored.len() - row * columns);
            let (across, down) = (width / in_row as f64, depth / rows as f64);
            let radius =
                (f64::from(zone.radius) * tile).max(LEAST_RADIUS).min(across.min(down) * 0.43);
            Circle {
                x: WALL + across * (column as f64 + 0.5),
                y: WALL + down * (row as f64 + 0.5),
                radius,
            }
        });
        let zones: Vec<_> = zones.collect();

        let mut people = BTreeMap::new();
        for (index, zone) in zones.iter().enumerate() {
            let here = shown.site.npcs.iter();
            let here: Vec<_> = here
                .filter(|npc| npc.whereabouts(&shown.template, shown.minute).0 == index)
                .collect();
            let rows = here.chunks(ABREAST);
            // Further rows go mostly downward, clear of the zone's name.
            let lift = 0.25 * rows.len().saturating_sub(1) as f64;
            for (row, abreast) in rows.enumerate() {
                for (place, npc) in abreast.iter().enumerate() {
                    let x = zone.x + (place as f64 - (abreast.len() - 1) as f64 / 2.0) * ELBOW_ROOM;
                    people.insert(npc.id, (x, zone.y + (row as f64 - lift) * ELBOW_ROOM));
                }
            }
        }
        let parties = shown.site.triangles.iter().flat_map(|triangle| triangle.parties.iter());
        let mut street =
            (0..).map(|place| (WIDTH - 90.0 - 110.0 * f64::from(place), HEIGHT - STREET * 0.62));
        for party in parties {
            people.entry(party.npc).or_insert_with(|| street.next().unwrap_or_default());
        }
        Self { tile, zones, people }
    }
}

//! Lays out nodes and the links between them, for the map and for the tree.

use leptos::prelude::*;

/// A column and a row.
pub type At = [i32; 2];

/// The cells that a set of nodes spans.
#[derive(Clone, Copy)]
pub struct Grid {
    least: At,
    size: At,
}

impl Grid {
    pub fn around(places: &[At]) -> Self {
        let along = |axis: usize| places.iter().map(move |at| at[axis]);
        let least = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        Self { least, size: [0, 1].map(|axis| along(axis).max().unwrap_or(0) - least[axis] + 1) }
    }

    /// The middle of a cell, in thousandths of the whole.
    fn centre(self, at: At) -> At {
        [0, 1].map(|axis| (2 * (at[axis] - self.least[axis]) + 1) * 500 / self.size[axis])
    }

    pub fn link(self, from: At, to: At, state: Signal<&'static str>) -> AnyView {
        let ([x1, y1], [x2, y2]) = (self.centre(from), self.centre(to));
        view! { <path d=format!("M{x1} {y1}L{x2} {y2}") data-state=state /> }.into_any()
    }

    pub fn node(self, at: At, button: AnyView) -> AnyView {
        let [left, top] = self.centre(at).map(|share| format!("calc({share}% / 10)"));
        view! { <div class="graph-place" style:left=left style:top=top>{button}</div> }.into_any()
    }

    /// Pans when it is larger than its panel.
    pub fn draw(self, links: Vec<AnyView>, nodes: Vec<AnyView>) -> AnyView {
        let [columns, rows] = self.size.map(|cells| cells.to_string());
        view! {
            <div class="graph-window">
                <div class="graph" style=("--columns", columns) style=("--rows", rows)>
                    <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">{links}</svg>
                    {nodes}
                </div>
            </div>
        }
        .into_any()
    }
}

/// Pans the graph so that its selected node is in the middle, leaving the page where it is.
pub fn centre_on_selected() -> Option<()> {
    let find = |selector| document().query_selector(selector).ok().flatten();
    let (window, node) = (find(".graph-window")?, find(".graph [aria-pressed=true]")?);
    let (outer, inner) = (window.get_bounding_client_rect(), node.get_bounding_client_rect());
    let across = inner.x() + inner.width() / 2.0 - outer.x() - outer.width() / 2.0;
    let down = inner.y() + inner.height() / 2.0 - outer.y() - outer.height() / 2.0;
    window.scroll_by_with_x_and_y(across, down);
    Some(())
}

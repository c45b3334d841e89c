//! A card for each pupil, to print and cut out.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::OwnClass;
use parlour_games::ClassCode;
use parlour_messages::say;

use super::{own, path, teachers_page};
use crate::http::Result;
use crate::web::card::{PATH, grouped};
use crate::web::qr::qr_code;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let front_page = visit.link_to_share("");
    // A later look at them may be only a look, so after a move she says when they are printed again.
    if class.printed_for.is_none() {
        visit.engine().classes.note_cards_printed(&class, &front_page).await;
    }
    let content = html! {
        div.off-paper { button.btn.primary.needs-script type="button" data-print { (say!(visit, "class-print")) } }
        ul.pin-cards {
            @for card in visit.engine().classes.cards(&class).await? {
                li {
                    (qr_code(visit.locale, &format!("{front_page}{PATH}/{}?pupil={}", card.card, card.id)))
                    div {
                        b { bdi { (card.name) } }
                        p { bdi { (class.name) } }
                        b.code dir="ltr" { (grouped(&card.card)) }
                        p { (say!(visit, "class-pin", pin = &card.pin)) }
                        p.address { (say!(visit, "card-how-to-use", address = &front_page)) }
                    }
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

/// Empty while the class's cards lead to where the server is.
pub(in crate::web) fn moved_warning(visit: &Visit, class: &OwnClass) -> Markup {
    let new = visit.link_to_share("");
    let old = class
        .printed_for
        .as_ref()
        .filter(|&old| *old != new && !class.is_archived() && visit.app.site.has_moved_from(old));
    html! {
        @if let Some(old) = old {
            @let url = visit.url(path(&class.code));
            form.warnings.stack.off-paper method="post" action={ (url) "/settings?command=printed" } {
                p { (say!(visit, "class-cards-moved", old, new)) }
                div.buttons {
                    a.btn.small href={ (url) "/cards" } { (say!(visit, "class-print-cards")) }
                    button.btn.small { (say!(visit, "class-cards-printed")) }
                }
            }
        }
    }
}

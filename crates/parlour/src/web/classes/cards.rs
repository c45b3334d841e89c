//! A card for each pupil, to print and cut out.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_games::ClassCode;
use parlour_messages::say;

use super::{own, teachers_page};
use crate::http::Result;
use crate::web::card::{PATH, grouped};
use crate::web::qr::qr_code;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<ClassCode>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let front_page = visit.link_to_share("");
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

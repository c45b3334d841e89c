//! A card for each pupil, to print and cut out.

use axum::extract::Path;
use axum::response::Response;
use maud::html;
use parlour_messages::say;

use super::{own, path, teachers_page};
use crate::http::Result;
use crate::web::qr::qr_code;
use crate::web::visit::Visit;

pub(super) async fn show(visit: Visit, Path(code): Path<String>) -> Result<Response> {
    let class = own(&visit, &code).await?;
    let link = visit.link_to_share(path(&code));
    let content = html! {
        div.off-paper { button.btn.primary.needs-script type="button" data-print { (say!(visit, "class-print")) } }
        ul.pin-cards {
            @for card in visit.engine().cards(&class).await? {
                li {
                    (qr_code(visit.locale, &format!("{link}?pupil={}", card.id)))
                    div {
                        b { bdi { (card.name) } }
                        p { bdi { (class.name) } }
                        b { (say!(visit, "class-pin", pin = &card.pin)) }
                        p.address { (link) }
                    }
                }
            }
        }
    };
    Ok(teachers_page(visit, &class, "", content))
}

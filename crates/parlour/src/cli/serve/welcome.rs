//! What a server says when it has started.

use std::io::{IsTerminal, Write, stdout};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use parlour_engine::{Actor, zone_name};
use parlour_messages::{Locale, Message, message};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::cli::{desktop, operator};
use crate::http::App;
use crate::terminal;

/// On a double click it is in the reader's language, and opens their browser. Scripts read it otherwise.
pub(super) async fn print(app: &App, database: &str) -> Result<()> {
    let is_desktop = desktop::is_double_click();
    let local = app.site.local_url();
    let shared = app.site.shared_url();
    // A browser's cookie is for one address, and a laptop's own does not change with its network.
    let own = shared.as_ref().filter(|_| !is_desktop).unwrap_or(&local);
    let first_link = operator::link_if_unclaimed(&app.engine, own).await;

    let mut lines = vec![message!("start-open", address = &local)];
    lines.extend(
        shared
            .iter()
            .filter(|&shared| *shared != local)
            .map(|address| message!("start-shared", address)),
    );
    lines.push(message!("start-zone", zone = zone_name(&app.engine.node.zone_of(None))));
    lines.extend(warnings(app).await?);
    lines.extend(first_link.iter().map(|link| message!("start-operator", link)));
    if is_desktop {
        lines.extend([message!("start-data", file = database), message!("start-keep-window")]);
    }
    let locale = if is_desktop { terminal::locale() } else { Locale::ENGLISH };
    let mut text: String = lines.iter().map(|line| locale.say(line) + "\n").collect();
    text.extend(shared.filter(|_| stdout().is_terminal()).and_then(|address| qr_code(&address)));
    anstream::stdout().write_all(text.as_bytes()).ok();
    if is_desktop {
        desktop::open_browser(&first_link.unwrap_or(local));
    }
    Ok(())
}

async fn warnings(app: &App) -> Result<Vec<Message>> {
    let mut warnings = Vec::new();
    if app.https.as_ref().is_some_and(|https| https.certificate().is_none()) {
        warnings.push(message!("https-waiting"));
    }
    let mut printed = app.engine.classes.printed_addresses().await?.into_iter();
    if let Some((old, new)) = printed.find(|old| app.site.has_moved_from(old)).zip(app.site.shared_url()) {
        warnings.push(message!("class-cards-moved", old, new));
    }
    let backups = app.engine.backups.state(&Actor::operator()).await?;
    if backups.kept.is_empty() && backups.has_earlier {
        warnings.push(message!(
            "operator-backups-foreign",
            command = crate::restore_command::of_server(&app.engine.backups)
        ));
    }
    Ok(warnings)
}

/// Light on dark, whatever the terminal's own colours are.
fn qr_code(address: &str) -> Option<String> {
    let code = QrCode::new(address).ok()?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = Style::new()
        .fg_color(Some(AnsiColor::BrightWhite.into()))
        .bg_color(Some(AnsiColor::Black.into()));
    Some(picture.lines().map(|line| format!("{style}{line}{style:#}\n")).collect())
}

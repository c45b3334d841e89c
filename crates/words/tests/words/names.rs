use parlour_words::{BadName, check_name};

#[test]
fn real_names_are_welcome() {
    let names = "Cassandra|Zoë|李明|Hancock|Dickens|Titus|Harshit|Nazir|Anita|Analisa|Essex|Scunthorpe|Matsushita|O’Brien|\
        Player 455|pupil17|Ana L|Jo|José|Mohammed|Οδυσσέας|=1+1|Robert'); DROP TABLE|<b>Bo</b>|Brave Otter|Sam S|Kim K|\
        Kumar|kumar99|Anushka|Ishita|Mehboob|Nazish|Phuong|Hoang|Min-ho|Jin Ho|Dong-hyun|Fukuda|Siriporn|Annalise|Assunta|\
        Arsène|Adolfo|Ufuk|Fuchs|Ana-Lucia|Anna L.|Diana L|Ravi Anil Kumar|McDonald|Wang Fang|\
        Hồ Trà My|Ngo My Hoa|Dick Smith|Van Dyke|Alan Cumming|Philip Dick|Semen Petrenko|Dildora|Marc Unterberg|Cun Tran|\
        Whitler|Abbos|Ray McAnally";
    let refused: Vec<&str> = names.split('|').filter(|name| check_name(name).as_deref() != Ok(name)).collect();
    assert_eq!(refused, [""; 0]);
}

#[test]
fn rude_names_are_refused_however_they_are_dressed() {
    let names = [
        "f u c k",
        "F.U.C.K",
        "sh1t",
        "Big Shit",
        "fuuuck",
        "ｆｕｃｋ",
        "s\u{200b}hit",
        "asshole99",
        "a55",
        "Hancock fucker",
        "I hate Jews",
        "ni 99 er",
        "p 0 r n",
        "pen15",
        "fatass",
        "🖕",
        "Scheiße",
        "хуй",
        "μαλάκας",
        "BigShit",
        "Big Dick",
        "Dick Head",
        "Suck My Dick",
        "f*ck",
        "shi t",
        "xXbitchXx",
        "Im Cumming",
        "Cumming",
        "Dick Cocks",
        "cuntface",
        "Bo the c u n t",
        "sh*thead",
        "fu\u{441}k",
    ];
    let allowed: Vec<&str> = names.into_iter().filter(|name| check_name(name) != Err(BadName::Rude)).collect();
    assert_eq!(allowed, [""; 0]);
}

#[test]
fn a_name_is_short_visible_text() {
    assert_eq!(check_name(" \u{202e}Ada\u{1b}\n Byron "), Ok("Ada Byron".to_owned()));
    assert_eq!(check_name(" \u{3164}\u{200d}"), Err(BadName::Empty));
    assert_eq!(check_name(&"ab".repeat(13)), Err(BadName::TooLong));
    assert_eq!(check_name(&format!("x{}", "\u{301}".repeat(200))), Err(BadName::TooLong));
}

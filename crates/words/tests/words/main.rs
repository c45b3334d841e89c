mod built_in;
mod import;
mod letters;
mod names;

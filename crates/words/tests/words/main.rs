mod built_in;
mod entries;
mod import;
mod letters;
mod names;
mod shapes;
mod vocabularies;

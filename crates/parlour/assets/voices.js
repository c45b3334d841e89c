// Chooses among the device's own voices. One that is remote is never used, since it would be sent what is said.

/** Apple's voices that sing, whisper or play a part, by their names in English. */
const NOVELTIES = new Set(
  `Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,Grandpa,Hysterical,Jester,\
Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox`.split(
    ",",
  ),
);

/**
 * The language and the region of a tag, however a system writes it: `en_GB`, `eng-US-f000`, `cmn-Hans-CN`, `zh-yue`.
 * @param {string} tag
 */
function read(tag) {
  const [first = "", ...rest] = tag.toLowerCase().split(/[-_]/);
  try {
    const written = rest.find((part) => /^[a-z]{2}$/.test(part));
    const { language, region } = new Intl.Locale(first, { region: written }).maximize();
    // A Chinese voice of Hong Kong or Macao speaks Cantonese.
    const isCantonese = language === "zh" && (rest.includes("yue") || region === "HK" || region === "MO");
    return { language: isCantonese ? "yue" : language.replace(/^no$/, "nb"), region };
  } catch {
    return { language: first, region: undefined };
  }
}

/** @param {SpeechSynthesisVoice} voice */
const isNovelty = ({ name = "", voiceURI = "" }) =>
  NOVELTIES.has(name.replace(/ \(.*/, "")) || /eloquence|synthesis\.voice\.[A-Z]/.test(voiceURI);

/**
 * A plain voice for the language: in the accent that the device is set to if it has one, or else in the usual one.
 * @param {string} tag
 */
export function findVoice(tag) {
  const wanted = read(tag);
  const atHome = navigator.languages.map(read).find(({ language }) => language === wanted.language);
  /** @param {SpeechSynthesisVoice} voice */
  const merits = (voice) => {
    const { region } = read(voice.lang);
    const isBetter = /premium|enhanced|natural/i.test(voice.name);
    return [!isNovelty(voice), region === atHome?.region, region === wanted.region, isBetter, voice.default];
  };
  /** @param {SpeechSynthesisVoice} voice */
  const score = (voice) => merits(voice).reduce((sum, isSo) => 2 * sum + Number(Boolean(isSo)), 0);
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fitting = voices.filter((voice) => voice.localService && read(voice.lang).language === wanted.language);
  return fitting.sort((a, b) => score(b) - score(a))[0];
}

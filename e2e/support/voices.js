// Standing in for a device's voices and its microphone.

/** Each voice is a tag, or a voice's fields. Gives a function that says what has been spoken, and in which. */
export async function giveVoices(page, voices) {
  await page.addInitScript((voices) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    const fields = (voice) => (typeof voice === "string" ? { lang: voice } : voice);
    speechSynthesis.getVoices = () => voices.map((voice) => ({ localService: true, ...fields(voice) }));
    speechSynthesis.speak = ({ text, voice, onend }) => {
      window.spoken.push(`${voice.name ?? voice.lang} ${text}`);
      onend();
    };
  }, voices);
  return () => page.evaluate(() => window.spoken);
}

/** It hears a tone while `window.loudness.value` is above nought. */
export const giveMicrophone = (page) =>
  page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = async () => {
      const audio = new AudioContext();
      const [tone, volume] = [new OscillatorNode(audio), new GainNode(audio, { gain: 0.3 })];
      tone.start();
      window.loudness = volume.gain;
      return tone.connect(volume).connect(audio.createMediaStreamDestination()).stream;
    };
  });

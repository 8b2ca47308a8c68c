import QtMultimedia
import QtQml

// The only file that names Qt Multimedia. Speaker makes it at the first sound.
QtObject {
    id: sounds

    readonly property int mostAtOnce: 4
    // The effects of each sound. One that is playing cannot start again, so quick cues take turns.
    readonly property var voices: ({})
    readonly property MediaDevices devices: MediaDevices {}
    readonly property Component voice: SoundEffect {}

    function play(name: string, volume: real): void {
        if (devices.audioOutputs.length === 0)
            return;
        const known = voices[name] = voices[name] ?? [];
        const effect = known.find(each => !each.playing) ?? addVoice(name);
        effect.volume = volume;
        effect.play();
    }

    function addVoice(name: string): SoundEffect {
        const known = voices[name];
        if (known.length >= mostAtOnce) {
            known[0].stop();
            known.push(known.shift());
        } else {
            known.push(voice.createObject(sounds, {
                source: `qrc:/sounds/${name}.wav`
            }));
        }
        return known[known.length - 1];
    }
}

import QtMultimedia
import QtQml
import Tercet.Shell

// The only file that names Qt Multimedia. Speaker makes it at the first sound.
QtObject {
    id: sounds

    readonly property int mostAtOnce: 4
    // The effects of each sound. One that is playing cannot start again, so quick cues take turns.
    readonly property var voices: ({})
    readonly property MediaDevices devices: MediaDevices {}

    // A sound that reaches the end of its file loses its last 130 ms to PulseAudio on Qt 6.4. On 6.11
    // it may be destroyed on the audio thread, which hangs the app. So each is stopped in its silence.
    component Voice: SoundEffect {
        id: effect

        readonly property Countdown limit: Countdown {
            interval: 2000
            onTimeout: effect.stop()
        }
    }

    readonly property Component voice: Voice {}

    function play(name: string, volume: real): void {
        if (devices.audioOutputs.length === 0)
            return;
        const known = voices[name] = voices[name] ?? [];
        const effect = known.find(each => !each.playing) ?? addVoice(name);
        effect.volume = volume;
        effect.play();
        effect.limit.start();
    }

    function addVoice(name: string): Voice {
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

#include "app/ui/audio/Mixer.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Lineup.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

#include <cmath>

using namespace quarters;

namespace {

using Samples = std::vector<float>;

constexpr Sound hum{.wave = Waveform::Sine, .fromHz = 200, .ms = 100, .volume = 100};

Samples listen(Mixer& mixer, int ms)
{
    Samples samples(samplesIn(ms));
    mixer.render(samples);
    return samples;
}

Samples recordingOf(const Sound& sound, int ms, int volume = 100)
{
    Mixer mixer;
    mixer.setVolume(volume);
    mixer.play({.sounds = {sound}});
    return listen(mixer, ms);
}

std::span<const float> between(const Samples& samples, int fromMs, int toMs)
{
    return std::span(samples).subspan(samplesIn(fromMs), samplesIn(toMs - fromMs));
}

float peakOf(std::span<const float> samples)
{
    return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

/// A click is a jump from one sample to the next. Silence comes before and after.
float largestJump(Samples samples)
{
    samples.push_back(0);
    float largest = 0;
    float previous = 0;
    for (const float sample : samples)
        largest = std::max(largest, std::abs(sample - std::exchange(previous, sample)));
    return largest;
}

int pitchOf(std::span<const float> samples)
{
    int rises = 0;
    for (std::size_t at = 1; at < samples.size(); ++at)
        rises += int{samples[at - 1] < 0 && samples[at] >= 0};
    return rises * sampleRate / static_cast<int>(samples.size());
}

/// Twice the steepest that one hum gets.
constexpr float smoothJump = 0.035F;

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void everyWaveformStartsAtOnceAndEndsInSilence()
    {
        for (const Waveform wave :
             {Waveform::Sine, Waveform::Triangle, Waveform::Square, Waveform::Saw, Waveform::Noise}) {
            const Samples samples = recordingOf({.wave = wave, .fromHz = 440, .ms = 100}, 150);
            QCOMPARE_LT(std::abs(samples.front()), 0.001F);
            QCOMPARE_GT(peakOf(between(samples, 0, 5)), 0.05F);
            QCOMPARE_LT(peakOf(between(samples, 99, 100)), 0.001F);
            QCOMPARE(peakOf(between(samples, 100, 150)), 0.F);
        }
    }

    void notesFollowOneAnotherAtTheirPitches()
    {
        const Samples samples
            = recordingOf({.fromHz = 440, .ms = 200, .notes = 3, .semitones = {0, 12, -12}}, 600);
        QCOMPARE_LE(std::abs(pitchOf(between(samples, 0, 200)) - 440), 10);
        QCOMPARE_LE(std::abs(pitchOf(between(samples, 200, 400)) - 880), 10);
        QCOMPARE_LE(std::abs(pitchOf(between(samples, 400, 600)) - 220), 10);
    }

    void thePitchGlides()
    {
        const Samples samples = recordingOf({.fromHz = 2000, .toHz = 500, .ms = 1000}, 1000);
        QCOMPARE_GT(pitchOf(between(samples, 0, 50)), 1850);
        QCOMPARE_LT(pitchOf(between(samples, 950, 1000)), 560);
    }

    void aSustainedSoundLastsWhileTicksNameIt()
    {
        Mixer mixer;
        for (int tick = 0; tick < 60; ++tick) {
            mixer.play({.sustained = {hum}});
            const float peak = peakOf(listen(mixer, 17));
            QVERIFY(peak > 0.45F && peak < 0.6F);
        }
        mixer.play({});
        listen(mixer, 25);
        QVERIFY(mixer.isSilent());
    }

    void aSustainedSoundEndsWhenTicksStop()
    {
        Mixer mixer;
        mixer.play({.sustained = {hum}});
        QCOMPARE_LT(largestJump(listen(mixer, 200)), smoothJump);
        QVERIFY(mixer.isSilent());
    }

    void nothingClicksAsSoundsComeAndGoAndTheVolumeJumps()
    {
        Mixer mixer;
        Samples samples;
        for (int tick = 0; tick < 300; ++tick) {
            Events events;
            if (tick < 200) // More than there are voices for, so old ones are cut short.
                events.play({.wave = Waveform::Sine, .fromHz = 60 + tick % 90, .ms = 900, .volume = 60});
            if (tick < 200 && tick % 7 < 4)
                events.sustain(hum);
            mixer.setVolume(tick % 20 < 15 ? 100 : 0);
            mixer.play(events);
            std::ranges::copy(listen(mixer, 17), std::back_inserter(samples));
        }
        QCOMPARE_GT(peakOf(samples), 0.5F);
        QCOMPARE_LT(largestJump(samples), smoothJump);
    }

    void aCrowdDoesNotClip()
    {
        Events events;
        for (int voice = 0; voice < 500; ++voice)
            events.play({.wave = static_cast<Waveform>(voice % 5), .fromHz = 100 + voice, .volume = 100});
        Mixer mixer;
        mixer.play(events);
        const float peak = peakOf(listen(mixer, 100));
        QVERIFY(peak > 0.5F && peak <= 0.9F);
    }

    void copiesInOneTickSoundAsOne()
    {
        Mixer mixer;
        mixer.play({.sounds = std::vector(2000, hum)});
        QVERIFY(listen(mixer, 100) == recordingOf(hum, 100));
    }

    void theVolumeScalesEverything()
    {
        QCOMPARE(peakOf(recordingOf(hum, 100, 50)), peakOf(recordingOf(hum, 100)) / 4);
        QCOMPARE(peakOf(recordingOf(hum, 100, 0)), 0.F);
    }

    void nonsenseRecipesStayInRange()
    {
        for (const Sound& sound : {Sound{.fromHz = 0, .toHz = -5, .ms = 0, .volume = 900, .notes = 0},
                                   Sound{.fromHz = 90'000, .toHz = 1, .ms = INT_MAX, .notes = 99}}) {
            QVERIFY(std::ranges::all_of(recordingOf(sound, 50),
                                        [](float sample) { return std::abs(sample) < 1; }));
        }
    }

    void everyGameIsHeard()
    {
        for (const GameDefinition* game : catalog()) {
            Match match(Setup::of(*game, game->rules.defaults(), 1));
            Bots bots(match, everydayLineup(*game));
            Mixer mixer;
            float peak = 0;
            while (!match.isOver() && match.ticks() < 60 * ticksPerSecond && peak < 0.05F) {
                Input input;
                bots.act(match, input);
                match.step(input);
                mixer.play(match.lastEvents());
                peak = peakOf(listen(mixer, 17));
            }
            QVERIFY2(peak >= 0.05F, game->id.c_str());
        }
    }
};

QUARTERS_TEST(MixerTest)
#include "MixerTest.moc"

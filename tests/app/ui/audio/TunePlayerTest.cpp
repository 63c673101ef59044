#include "app/features/preferences/LobbyTune.h"
#include "app/ui/audio/Mixer.h"
#include "gamecore/Catalog.h"
#include "tests/support/qt/TestMain.h"

#include <QTest>

#include <cmath>
#include <numeric>

namespace quarters::test {

class TunePlayerTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<float>;

    static Samples next(Mixer& mixer, std::size_t count)
    {
        Samples samples(count);
        for (std::size_t done = 0; done < count; done += 500)
            mixer.render(std::span(samples).subspan(done, std::min<std::size_t>(500, count - done)));
        return samples;
    }

    static double levelOf(std::span<const float> samples)
    {
        const double energy = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
        return 10 * std::log10(energy / static_cast<double>(samples.size()) + 1e-12);
    }

    static const Tune& snakeTune() { return findGame(catalog(), "snake").music(); }

private slots:
    void everyTuneComesRoundToTheSampleAndKeepsItsLevel()
    {
        std::vector<const Tune*> tunes{&lobbyTune()};
        for (const GameDefinition* game : catalog())
            tunes.push_back(&game->music());
        for (const Tune* tune : tunes) {
            constexpr Mood fullest{20, Mood::desperate};
            Mixer mixer;
            mixer.playMusic(tune, fullest);
            const Samples first
                = next(mixer, std::size_t{15} * sampleRate / tune->tempoIn(fullest) * tune->length());
            const Samples again = next(mixer, sampleRate);
            QVERIFY(std::ranges::equal(again, std::span(first).first(sampleRate),
                                       [](float a, float b) { return std::abs(a - b) < 1e-4F; }));
            QCOMPARE_LT(std::abs(again.front() - first.back()), 0.01F);
            QCOMPARE_LT(std::ranges::max(first), 0.85F);
            QCOMPARE_GT(levelOf(first), -26);
            QCOMPARE_LT(levelOf(first), -14);
        }
    }

    void aPauseFallsSilentAndGoesOnWhereItWas()
    {
        Mixer mixer;
        mixer.playMusic(&snakeTune());
        const Samples opening = next(mixer, sampleRate);
        mixer.playMusic(nullptr);
        next(mixer, samplesIn(50));
        QVERIFY(mixer.isSilent());
        mixer.playMusic(&snakeTune());
        const Samples later = next(mixer, sampleRate);
        QCOMPARE_GT(levelOf(later), -30);
        QVERIFY(later != opening);
    }

    void musicAndEffectsHaveAVolumeEach()
    {
        const auto levelAt = [](int effects, int music, bool beeps) {
            Mixer mixer;
            mixer.setVolume(effects);
            mixer.setMusicVolume(music);
            mixer.playMusic(&snakeTune());
            mixer.play({.sounds = std::vector<Sound>(beeps ? 1 : 0)});
            return levelOf(next(mixer, sampleRate / 2));
        };
        QCOMPARE_LT(std::abs(levelAt(0, 100, true) - levelAt(100, 100, false)), 0.01);
        QCOMPARE_LT(std::abs(levelAt(0, 100, false) - levelAt(0, 50, false) - 12), 0.1);
        QCOMPARE_LT(levelAt(100, 0, false), -100);
        QCOMPARE_GT(levelAt(100, 0, true), -40);
    }

    void aPartJoinsWithItsLevelOrDanger()
    {
        const Tune tune{120,
                        {{instrument::flute, Line("x |"), {.level = 3}},
                         {instrument::bell, Line("x |"), {.danger = Mood::tense}}}};
        const auto sounds = [&](Mood mood) {
            Mixer mixer;
            mixer.playMusic(&tune, mood);
            return levelOf(next(mixer, sampleRate / 10)) > -60;
        };
        QVERIFY(!sounds({2, Mood::tense - 1}));
        QVERIFY(sounds({3, 0}));
        QVERIFY(sounds({0, Mood::tense}));
    }
};

QUARTERS_TEST(TunePlayerTest)

} // namespace quarters::test

#include "TunePlayerTest.moc"

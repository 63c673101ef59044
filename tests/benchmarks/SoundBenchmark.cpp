// What the synthesiser costs, and how long a new sound waits until the device asks for it. The
// device's own buffer comes on top. SDL_AUDIODRIVER chooses the driver. Given a folder, it writes the music
// there instead of timing it.
#include "app/features/preferences/LobbyTune.h"
#include "app/ui/audio/Mixer.h"
#include "app/ui/audio/SoundDevice.h"
#include "app/ui/audio/Speaker.h"
#include "gamecore/Catalog.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <mutex>
#include <thread>

using namespace quarters;

namespace {

void measureMixing()
{
    constexpr int seconds = 60;
    Events events;
    for (int voice = 0; voice < 16; ++voice)
        events.sustain({.wave = static_cast<Waveform>(voice % 5), .fromHz = 200 + voice, .toHz = 100});
    Mixer mixer;
    std::vector<float> tick(sampleRate / 60);
    const std::clock_t start = std::clock();
    for (int ticks = 0; ticks < 60 * seconds; ++ticks) {
        mixer.play(events);
        mixer.render(tick);
    }
    std::cout << "16 voices: " << 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds
              << "% of a core\n";
}

/// Through the device, with all that waking for it costs. Every part plays.
void measureMusic(const std::string& name, const Tune& tune)
{
    constexpr int seconds = 10;
    Speaker speaker;
    speaker.playMusic(&tune, {.level = 20, .danger = Mood::desperate});
    std::this_thread::sleep_for(std::chrono::seconds(1));
    const std::clock_t start = std::clock();
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    std::cout << "Music of " << name << ": "
              << 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds
              << "% of a core\n";
}

/// Once round calmly and once at its fullest, as 32-bit floats, for a spectrogram.
void writeMusic(const std::filesystem::path& path, const Tune& tune)
{
    std::ofstream file(path, std::ios::binary);
    Mixer mixer;
    for (const Mood mood : {Mood{}, Mood{.level = 20, .danger = Mood::desperate}}) {
        mixer.playMusic(&tune, mood);
        std::vector<float> samples(std::size_t{15} * sampleRate / tune.tempoIn(mood) * tune.length());
        mixer.render(samples);
        file.write(reinterpret_cast<const char*>(samples.data()),
                   static_cast<std::streamsize>(std::span(samples).size_bytes()));
    }
}

void measureWaiting()
{
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t sounds = 200;
    std::mutex mutex;
    std::condition_variable heard;
    Mixer mixer;
    Clock::time_point played;
    std::vector<double> waits;
    const SoundDevice device([&](std::span<float> samples) {
        const std::scoped_lock lock(mutex);
        if (!mixer.isSilent())
            waits.push_back(std::chrono::duration<double, std::milli>(Clock::now() - played).count());
        mixer.render(samples);
        heard.notify_one();
    });
    if (!device.isOpen()) {
        std::cout << "There is no sound device.\n";
        return;
    }
    for (std::size_t sound = 0; sound < sounds; ++sound) {
        std::this_thread::sleep_for(std::chrono::milliseconds(sound % 23)); // Out of step with the device.
        std::unique_lock lock(mutex);
        played = Clock::now();
        mixer.play({.sounds = {{.ms = 5}}}); // Shorter than one buffer.
        heard.wait(lock, [&] { return mixer.isSilent(); });
    }
    std::ranges::sort(waits);
    std::cout << "From event to device: median " << waits[sounds / 2] << " ms, longest " << waits.back()
              << " ms\n";
}

} // namespace

int main(int argc, char* argv[])
try {
    std::map<std::string, const Tune*> tunes{{"lobby", &lobbyTune()}};
    for (const GameDefinition* game : catalog())
        tunes[game->id] = &game->music();
    for (const auto& [name, tune] : tunes)
        argc > 1 ? writeMusic(std::filesystem::path(argv[1]) / (name + ".f32"), *tune)
                 : measureMusic(name, *tune);
    measureMixing();
    measureWaiting();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

// What the synthesiser costs, and how long a new sound waits until the device asks for it. The
// device's own buffer comes on top. SDL_AUDIODRIVER chooses the driver.
#include "app/ui/audio/Mixer.h"
#include "app/ui/audio/SoundDevice.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <ctime>
#include <iostream>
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

int main()
{
    measureMixing();
    measureWaiting();
}

#include "gamecore/games/blockade/Expert.h"

namespace quarters::blockade {

void Expert::consider(const Snapshot& position)
{
    Scene scene = m_sceneFinder.sceneOf(position);
    m_random.shuffle(scene.moves);
    if (scene.moves.empty()) {
        m_task = Task::Crash;
    } else if (scene.isAlone) {
        m_task = Task::Fill;
        m_fill.begin(std::move(scene));
    } else {
        m_task = Task::Duel;
        m_duel.begin(std::move(scene));
    }
}

void Expert::think(const StopTest& shouldStop)
{
    Effort effort(shouldStop);
    if (m_task == Task::Duel)
        m_duel.resume(effort);
    else if (m_task == Task::Fill)
        m_fill.resume(effort);
}

Direction Expert::choice() const
{
    if (m_task == Task::Crash)
        return Direction::Up;
    return m_task == Task::Duel ? m_duel.choice() : m_fill.choice();
}

} // namespace quarters::blockade

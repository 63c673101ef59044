#include "gamecore/games/tetris/Dealer.h"

namespace quarters::tetris {

Dealer::Dealer(const Rules& rules, std::uint64_t seed) : m_dealing(rules.dealing), m_random(seed)
{
    for (const char letter : rules.startPieces)
        m_queue.push_back(shapeOf(letter));
    topUp();
}

Shape Dealer::deal()
{
    const Shape shape = m_queue.front();
    m_queue.erase(m_queue.begin());
    topUp();
    return shape;
}

void Dealer::topUp()
{
    while (std::ssize(m_queue) < Rules::maxPreviews) {
        std::array bag{Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L};
        if (m_dealing == Dealing::Bag) {
            m_random.shuffle(bag);
            m_queue.insert(m_queue.end(), bag.begin(), bag.end());
        } else if (m_dealing == Dealing::Nes) {
            // One of eight, where the blank or the shape before it earns one more roll.
            const int roll = m_random.below(shapeCount + 1);
            const bool rollsAgain = roll == shapeCount || (!m_queue.empty() && bag[roll] == m_queue.back());
            m_queue.push_back(rollsAgain ? m_random.pick(bag) : bag[roll]);
        } else {
            m_queue.push_back(m_random.pick(bag));
        }
    }
}

void Dealer::inspect(Inspection& fields) const
{
    fields.hide("random", m_random.state());
    fields.hideEach("queue", m_queue);
}

} // namespace quarters::tetris

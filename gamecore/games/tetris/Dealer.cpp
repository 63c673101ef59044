#include "gamecore/games/tetris/Dealer.h"

#include <algorithm>

namespace quarters::tetris {

Dealer::Dealer(const Rules& rules, std::uint64_t seed)
    : m_dealing(rules.dealing)
    , m_isCorrected(rules.isCorrected())
    , m_random(seed)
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
        } else if (m_dealing == Dealing::Nes && m_isCorrected) {
            m_queue.push_back(rollAsTheNes());
        } else if (m_dealing == Dealing::Nes) {
            const int roll = m_random.below(shapeCount + 1);
            const bool rollsAgain = roll == shapeCount || (!m_queue.empty() && bag[roll] == m_queue.back());
            m_queue.push_back(rollsAgain ? m_random.pick(bag) : bag[roll]);
        } else {
            m_queue.push_back(m_random.pick(bag));
        }
    }
}

/// The cartridge rolls one of eight. For the blank, or for the shape that came last, it rolls once more and
/// adds its own number for that last shape, which favours some shapes.
Shape Dealer::rollAsTheNes()
{
    constexpr std::array shapes{Shape::T, Shape::J, Shape::Z, Shape::O, Shape::S, Shape::L, Shape::I};
    constexpr std::array numbers{2, 7, 8, 10, 11, 14, 18};
    const auto last = m_queue.empty() ? shapes.end() : std::ranges::find(shapes, m_queue.back());
    const int roll = m_random.below(shapeCount + 1);
    if (roll < shapeCount && shapes.begin() + roll != last)
        return shapes[roll];
    const int lastNumber = last == shapes.end() ? 0 : numbers[last - shapes.begin()];
    return shapes[(m_random.below(shapeCount + 1) + lastNumber) % shapeCount];
}

void Dealer::inspect(Inspection& fields) const
{
    fields.hide("random", m_random.state());
    fields.hideEach("queue", m_queue);
}

void Dealer::writePosition(Position& position) const
{
    position.add(m_random.state(), m_queue.size());
    for (const Shape shape : m_queue)
        position.add(shape);
}

} // namespace quarters::tetris

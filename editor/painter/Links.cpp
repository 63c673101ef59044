#include "editor/painter/Links.h"

#include <algorithm>
#include <set>

namespace quarters {

namespace {

using LinkEnds = std::vector<QRect>;

class LinkFinder {
public:
    LinkFinder(const logic::Program& program, const LinkFocus& focus)
        : m_program(program)
        , m_focus(focus)
        , m_endsOfKind(program.kinds.size())
        , m_endsOfLayer(program.layers.size())
        , m_kindsOfCounter(program.counters.size())
    {
        for (const logic::Sentence& sentence : program.sentences) {
            for (const logic::Action& action : sentence.actions) {
                if (action.word == logic::Action::Word::Add && isAboutThing(sentence.trigger))
                    m_kindsOfCounter[action.subject].insert(sentence.trigger.subject);
            }
        }
    }

    void findEnds(const LayeredDrawing& drawing, const std::vector<PlacedSymbol>& things,
                  const Layering& layering)
    {
        constexpr std::size_t mostEndsOfKind = 8;
        std::array<LinkEnds*, 256> endsOfSymbol{};
        for (int kind = m_program.builtInKinds(); kind < std::ssize(m_program.kinds); ++kind) {
            if (const std::optional<char> symbol = layering.symbolOf(m_program.kinds[kind].name))
                endsOfSymbol[static_cast<unsigned char>(*symbol)] = &m_endsOfKind[kind];
        }
        for (const PlacedSymbol& thing : things) {
            const QRect cells = layering.footprintOf(thing);
            if (thing.layer <= std::ssize(m_endsOfLayer))
                m_endsOfLayer[thing.layer - 1] |= cells;
            LinkEnds* ends = endsOfSymbol[static_cast<unsigned char>(thing.symbol)];
            const CellGrid& layer = drawing.layers[thing.layer];
            if (ends != nullptr && ends->size() < mostEndsOfKind
                && layer.at(thing.cell - Cell{1, 0}) != thing.symbol
                && layer.at(thing.cell - Cell{0, 1}) != thing.symbol)
                ends->push_back(cells);
        }
    }

    void addSentence(const logic::Sentence& sentence)
    {
        m_isChosen = m_focus.sentence == sentence.number;
        const std::set<int> causes = kindsBehind(sentence.trigger);
        for (const int cause : causes) {
            if (m_isChosen)
                ring(cause);
            for (const logic::Action& action : sentence.actions)
                addAction(cause, action);
            for (const logic::Condition& condition : sentence.conditions) {
                for (const int needed : kindsBehind(condition))
                    joinKinds(needed, cause);
            }
        }
        if (sentence.trigger.word == logic::Trigger::Word::Becomes)
            addCover(sentence.trigger.condition);
        for (const logic::Condition& condition : sentence.conditions)
            addCover(condition);
    }

    std::vector<Link> links() const
    {
        std::vector<Link> all = m_faint;
        all.insert(all.end(), m_strong.begin(), m_strong.end());
        return all;
    }

private:
    static bool isAboutThing(const logic::Trigger& trigger)
    {
        return trigger.word == logic::Trigger::Word::Touched
            || trigger.word == logic::Trigger::Word::Destroyed;
    }

    /// A counter stands for the things that add to it.
    std::set<int> kindsBehind(const logic::Condition& condition) const
    {
        return condition.word == logic::Condition::Word::Counter ? m_kindsOfCounter[condition.subject]
                                                                 : std::set{condition.subject};
    }

    std::set<int> kindsBehind(const logic::Trigger& trigger) const
    {
        if (trigger.word == logic::Trigger::Word::Becomes)
            return kindsBehind(trigger.condition);
        if (trigger.word == logic::Trigger::Word::Rises)
            return m_kindsOfCounter[trigger.subject];
        return isAboutThing(trigger) ? std::set{trigger.subject} : std::set<int>();
    }

    void addAction(int cause, const logic::Action& action)
    {
        using enum logic::Action::Word;
        if ((action.word == Remove || action.word == Change) && action.where != logic::Action::Where::Here)
            joinKinds(cause, action.subject);
        else if (action.word == Spawn && action.where == logic::Action::Where::OnKind)
            joinKinds(cause, action.object);
        else if ((action.word == Place || action.word == Stage) && action.subject < std::ssize(m_endsOfLayer)
                 && !m_endsOfLayer[action.subject].isEmpty())
            join(m_endsOfKind[cause], {m_endsOfLayer[action.subject]}, isFocused(cause));
    }

    void addCover(const logic::Condition& condition)
    {
        if (condition.word == logic::Condition::Word::Covered)
            joinKinds(condition.cover, condition.subject);
    }

    bool isFocused(int kind) const
    {
        return m_focus.sentence ? m_isChosen : m_program.kinds[kind].name == m_focus.kind;
    }

    void ring(int kind)
    {
        for (const QRect& end : m_endsOfKind[kind])
            add({end, end, true});
    }

    void joinKinds(int from, int to)
    {
        if (from != to)
            join(m_endsOfKind[from], m_endsOfKind[to], isFocused(from) || isFocused(to));
    }

    /// Each end is joined only to the nearest at the other side.
    void join(const LinkEnds& sources, const LinkEnds& targets, bool isStrong)
    {
        if (sources.empty() || targets.empty() || (isStrong ? m_strong : m_faint).size() == mostLinks)
            return;
        const auto nearest = [](const LinkEnds& ends, const QRect& other) {
            return std::ranges::min(ends, {}, [&](const QRect& end) {
                return (end.center() - other.center()).manhattanLength();
            });
        };
        for (const QRect& source : sources)
            add({source, nearest(targets, source), isStrong});
        for (const QRect& target : targets)
            add({nearest(sources, target), target, isStrong});
    }

    void add(const Link& link)
    {
        std::vector<Link>& list = link.isStrong ? m_strong : m_faint;
        if (list.size() < mostLinks && std::ranges::count(list, link) == 0)
            list.push_back(link);
    }

    const logic::Program& m_program;
    const LinkFocus& m_focus;
    std::vector<LinkEnds> m_endsOfKind;
    LinkEnds m_endsOfLayer; ///< The bounds of each layer's things.
    std::vector<std::set<int>> m_kindsOfCounter;
    bool m_isChosen = false; ///< Whether the sentence in hand is the chosen one.
    std::vector<Link> m_faint;
    std::vector<Link> m_strong;
};

} // namespace

std::vector<Link> linksIn(const logic::Program& program, const LayeredDrawing& drawing,
                          const std::vector<PlacedSymbol>& things, const Layering& layering,
                          const LinkFocus& focus)
{
    LinkFinder finder(program, focus);
    finder.findEnds(drawing, things, layering);
    for (const logic::Sentence& sentence : program.sentences)
        finder.addSentence(sentence);
    return finder.links();
}

} // namespace quarters

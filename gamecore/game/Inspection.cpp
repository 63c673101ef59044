#include "gamecore/game/Inspection.h"

namespace quarters {

namespace {

struct FieldHasher {
    Hash& hash;

    void operator()(std::int64_t number) const { hash.add(number); }
    void operator()(int number) const { hash.add(number); }
    void operator()(const std::string& text) const { hash.add(text); }
    void operator()(Cell cell) const { hash.add(cell.x).add(cell.y); }
    template <typename Value>
    void operator()(const std::pair<const std::string, Value>& named) const
    {
        hash.add(named.first);
        (*this)(named.second);
    }

    void operator()(const auto& items) const
    {
        hash.add(items.size());
        for (const auto& item : items)
            (*this)(item);
    }
};

} // namespace

void Inspection::show(std::string_view name, Value value)
{
    std::visit(FieldHasher{m_hash.add(name)}, value);
    report(name, std::move(value));
}

void Inspection::showEach(std::string_view name, std::vector<Inspection> parts)
{
    for (const Inspection& part : parts)
        hide(name, part.hash());
    m_nameOfParts = name;
    m_parts = std::move(parts);
}

void Inspection::report(std::string_view name, Value value)
{
    m_shown.emplace_back(name, std::move(value));
}

} // namespace quarters

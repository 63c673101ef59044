#include "editor/document/LevelCursor.h"

#include <algorithm>
#include <utility>

namespace quarters {

namespace {

std::vector<std::string> namesOfRecords(const Records& records)
{
    std::vector<std::string> names;
    names.reserve(records.size());
    for (const Record& record : records)
        names.push_back(*record.find<std::string>("name"));
    return names;
}

/// What is now called what was called `name` before. It is empty if that has gone.
std::string nameAfterChange(const std::string& name, const std::vector<std::string>& before,
                            const std::vector<std::string>& now)
{
    const auto earlier = std::ranges::find(before, name);
    if (earlier == before.end() || std::ranges::count(now, name) > 0)
        return name;
    return before.size() == now.size() ? now[earlier - before.begin()] : std::string();
}

} // namespace

LevelCursor::LevelCursor(const RulesDocument& document) : m_document(document)
{
    connect(&document, &RulesDocument::changed, this, &LevelCursor::followDocument);
    followDocument();
}

void LevelCursor::setLayer(const std::string& name)
{
    if (std::exchange(m_layer, name) != name)
        emit layerChanged();
}

void LevelCursor::setKind(const std::string& name)
{
    if (std::exchange(m_kind, name) != name)
        emit kindChanged();
}

void LevelCursor::setSentence(std::optional<int> index)
{
    if (std::exchange(m_sentence, index) != index)
        emit sentenceChanged();
}

void LevelCursor::setCell(Cell cell)
{
    if (std::exchange(m_cell, cell) != cell)
        emit cellChanged();
}

void LevelCursor::setMoment(Moment moment)
{
    if (!m_moment.match && !moment.match)
        return;
    m_moment = std::move(moment);
    emit momentChanged();
}

void LevelCursor::reset()
{
    setLayer({});
    setKind({});
    setSentence(std::nullopt);
    setCell({});
    setMoment({});
    emit wasReset();
}

void LevelCursor::followDocument()
{
    setMoment({});
    if (m_document.board() == nullptr)
        return;
    const auto layersBefore = std::exchange(m_layerNames, namesOfRecords(m_document.records("layers")));
    const auto kindsBefore = std::exchange(m_kindNames, namesOfRecords(m_document.records("kinds")));
    setLayer(nameAfterChange(m_layer, layersBefore, m_layerNames));
    setKind(nameAfterChange(m_kind, kindsBefore, m_kindNames));
    if (m_sentence >= std::ssize(m_document.records("logic")))
        setSentence(std::nullopt);
    const Cell size = m_document.board()->sizeIn(m_document.values());
    setCell({std::min(m_cell.x, size.x - 1), std::min(m_cell.y, size.y - 1)});
}

} // namespace quarters

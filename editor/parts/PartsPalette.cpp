#include "editor/parts/PartsPalette.h"

#include "editor/parts/PartMarks.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"

#include <QEvent>

namespace quarters {

PartsPalette::PartsPalette(RulesDocument& document, LevelCursor& cursor, const GameArt& art, ReadyParts parts)
    : PictureList({.picture = {20, 20}, .textLines = 2})
    , m_document(document)
    , m_cursor(cursor)
    , m_art(art)
    , m_parts(std::move(parts))
{
    setObjectName("parts");
    setAccessibleName(tr("Ready-made parts"));
    setSelectionMode(NoSelection);
    connect(this, &PictureList::picked, this, [this](int row) { choose(m_offers[row]); });
    connect(&document, &RulesDocument::changed, this, &PartsPalette::followDocument);
    followDocument();
}

void PartsPalette::changeEvent(QEvent* event)
{
    PictureList::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        showOffers();
}

void PartsPalette::followDocument()
{
    m_awaitsPainting = false;
    std::vector<Offer> offers;
    for (const ReadyPart& part : m_parts) {
        offers.push_back({&part});
        if (!part.another.empty() && newestSetOf(part, m_document.records("kinds")) > 0)
            offers.push_back({&part, PartAdder::Set::Another});
    }
    if (offers != m_offers) {
        m_offers = std::move(offers);
        showOffers();
    }
}

void PartsPalette::showOffers()
{
    keepFirst(static_cast<int>(m_offers.size()));
    for (int row = 0; const auto& [part, set] : m_offers) {
        const bool isAnother = set == PartAdder::Set::Another;
        ThingLook look = part->picture;
        look.color = isAnother ? Color::Muted : look.color;
        put(row++, m_art.thing(look, picturePixels()),
            translatedPresetWords(isAnother ? part->another : part->name),
            translatedPresetWords(part->description));
    }
}

void PartsPalette::choose(Offer offer)
{
    // Somebody who only looks through the parts must not be left with goals that nothing on the board can
    // meet.
    if (m_awaitsPainting)
        m_document.history().undo();

    AddedPart added;
    try {
        added = PartAdder(m_document, m_parts, m_cursor.layer()).add(*offer.part, offer.set);
    } catch (const Refusal& refusal) {
        emit noted(messagesOf(refusal.problems()));
        return;
    }
    const bool isNew = added.values != m_document.values();
    m_document.setSome(std::move(added.values));
    m_awaitsPainting = isNew && !added.strokes.empty() && !added.isPaired;
    if (!added.newLayer.empty())
        m_cursor.setLayer(added.newLayer);
    if (!added.strokes.empty())
        m_cursor.askToPaint(added.strokes);
    if (!added.note.isEmpty())
        emit noted(added.note);
}

} // namespace quarters

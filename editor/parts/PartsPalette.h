// The ready-made parts by picture and name. Choosing one adds it to the level and asks the canvas to paint
// it.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/parts/PartAdder.h"
#include "editor/shared/widgets/PictureList.h"

namespace quarters {

class PartsPalette : public PictureList {
    Q_OBJECT

public:
    PartsPalette(RulesDocument& document, LevelCursor& cursor, const GameArt& art, ReadyParts parts);

signals:
    /// What a part has done that the canvas does not show, or why it could not be added.
    void noted(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Offer {
        const ReadyPart* part = nullptr;
        PartAdder::Set set = PartAdder::Set::Same;

        friend bool operator==(const Offer&, const Offer&) = default;
    };

    void followDocument();
    void showOffers();
    void choose(Offer offer);

    RulesDocument& m_document;
    LevelCursor& m_cursor;
    const GameArt& m_art;
    ReadyParts m_parts;
    std::vector<Offer> m_offers;
    /// The document's last change added a part that has yet to be painted.
    bool m_awaitsPainting = false;
};

} // namespace quarters

// A sentence that is not open, as one paragraph with pictures. It is a single widget, so that hundreds of
// long sentences stay quick.
#pragma once

#include "editor/sentences/SentenceRemarks.h"
#include "editor/sentences/WordPictures.h"

#include <QAbstractButton>
#include <QCache>
#include <QTextLayout>

namespace quarters {

class SentenceRow final : public QAbstractButton {
public:
    SentenceRow(const RulesDocument& document, const GameArt& art, int sentence);

    /// It does next to nothing if its sentence and the remarks are as they were.
    void refresh(const logic::Wording& wording, const SentenceRemarks& remarks);

    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct InlinePicture {
        int position = 0; ///< Of the space in the text that makes room for it.
        SquarePicture picture;
    };

    void compose();
    /// Breaks the paragraph into lines for a row of that width, and gives its height.
    int breakLines(int width) const;
    int lineHeight() const;
    QRect textArea(int width) const;

    const RulesDocument& m_document;
    const GameArt& m_art;
    int m_sentence;
    std::optional<std::tuple<logic::Wording, Record, SentenceRemarks>> m_shown;
    SquarePicture m_trigger;
    std::vector<InlinePicture> m_pictures;
    int m_remarksPosition = 0;
    mutable QTextLayout m_paragraph;
    mutable std::optional<int> m_brokenWidth;
    /// By width. Layouts ask for several widths in turn, each time that anything in the list changes.
    mutable QCache<int, int> m_heights{4};
};

} // namespace quarters

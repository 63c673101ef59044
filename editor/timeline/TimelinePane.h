// Shows under the canvas why a test play went as it did: which sentence fired when, and how the counters
// went. It tells of the level as it was played, whatever is edited afterwards.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/document/LevelCursor.h"
#include "editor/timeline/TrackList.h"

#include <QLabel>

namespace quarters {

class TimelinePane : public QWidget {
    Q_OBJECT

public:
    TimelinePane(const RulesDocument& document, LevelCursor& cursor, const GameArt& art);

    /// The log is of a game of the document's level as it is now, and does not grow any more. The pane hides
    /// if the log is null or has nothing to tell.
    void display(std::shared_ptr<const PlayLog> log);

private:
    void addSentences();
    void addCounters();
    void followEdits();
    void choose(Instant instant);
    void chooseFiring(bool isLater);
    void chooseSentence(int played);
    void chooseSentenceOfRow();
    void followCursorsSentence();
    void followCursorsMoment();
    QString captionOf(Instant instant, const std::vector<SentenceFired>& firings) const;
    /// Where the document now has that sentence of the play. It is empty if the sentence has gone.
    std::optional<int> sentenceNow(int played) const;
    const Records& playedSentences() const { return std::get<Records>(m_level.at("logic")); }

    const RulesDocument& m_document;
    LevelCursor& m_cursor;
    const GameArt& m_art;
    std::shared_ptr<const PlayLog> m_log;
    RuleValues m_level; ///< The document's values at the time of the play.
    int m_silentSentences = 0;
    bool m_isChoosing = false; ///< The row and the cursor's sentence follow each other, but not back again.
    QLabel* m_summary;
    QLabel* m_caption;
    TrackList* m_list;
};

} // namespace quarters

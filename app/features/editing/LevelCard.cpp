#include "app/features/editing/LevelCard.h"

#include "app/ui/cards/Thumbnails.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/game/GoalRules.h"
#include "gamecore/rules/Validation.h"

namespace quarters {

namespace {

/// Lists the terms on which results are compared, as in "Rank by: Time · Fixed seed: 7".
QString termsOf(const Schema& schema, const RuleValues& values)
{
    QStringList terms;
    for (const Rule& rule : schema.rules) {
        const RuleValue& value = values.at(rule.key);
        if (rule.group != goalGroup() || rule.isGoal || value == rule.defaultValue)
            continue;
        if (rule.kind == RuleKind::Number)
            terms << LevelCard::tr("%1: %2").arg(translated(rule.label),
                                                 translated(rule.numberText(std::get<int>(value))));
        for (const Choice& choice : rule.choices) {
            if (value == RuleValue(choice.key))
                terms << LevelCard::tr("%1: %2").arg(translated(rule.label), translated(choice.label));
        }
    }
    return terms.join(QStringLiteral(" · "));
}

} // namespace

LevelCard::LevelCard(const GameDefinition& game, const PresetEntry& entry, const QString& notes,
                     const GameArt& art)
{
    setObjectName("levelCard");
    const Preset& preset = entry.preset;
    MatchView* picture = art.createView();
    picture->display(matchOnShow(game, preset.rules));

    auto* card = new Card;
    QBoxLayout* words = layOutColumn(card, 4, {}, {24, 16, 24, 18});
    const auto addLine = [words](const char* name, TextRole role, const QString& text, int mostLines) {
        if (text.isEmpty())
            return;
        QLabel* line = withName(name, makeRemark(role, text));
        line->setAlignment(Qt::AlignTop);
        line->setMaximumHeight(mostLines * line->fontMetrics().lineSpacing() + 2);
        line->setMinimumWidth(1);
        words->addWidget(line);
    };
    const QString author = shownPresetName(preset.author);
    const QString title = translated(game.title);
    addLine("levelAuthor", TextRole::Muted, author.isEmpty() ? title : tr("%1, by %2").arg(title, author), 1);
    addLine("levelName", TextRole::Title, entry.title(), 1);
    addLine("levelGoal", TextRole::Heading, shownGoal(game.rules.goalOf(preset.rules), preset.briefing.goal),
            2);
    addLine("levelTerms", TextRole::Muted, termsOf(game.rules, preset.rules), 1);
    addLine("levelDescription", TextRole::Body, entry.description().left(2 * maxHintLength), 2);
    addLine("levelHint", TextRole::Muted, shownHint(preset.briefing.hint), 2);
    addLine("levelWarnings", TextRole::Problem, messagesOf(warningsAbout(game.rules, preset.rules)), 2);
    addLine("levelNotes", TextRole::Muted, notes, 3);
    words->addSpacing(8);
    words->addLayout(createButtons());
    layOutColumn(this, 12, {{picture, 1}, card}, {22, 14, 22, 16});
}

QLayout* LevelCard::createButtons()
{
    QPushButton* play = withName("playLevel", makePrimaryButton(tr("Play")));
    QPushButton* edit = withName("editLevel", makeButton(tr("Edit")));
    QPushButton* back = withName("back", makeButton(tr("Back")));
    for (QPushButton* button : {play, edit, back})
        button->setMinimumSize(zoomed(QSize(button == play ? 170 : 110, 42)));
    connect(play, &QPushButton::clicked, this, &LevelCard::playWanted);
    connect(edit, &QPushButton::clicked, this, &LevelCard::editWanted);
    connect(back, &QPushButton::clicked, this, &LevelCard::backWanted);
    setFocusProxy(play);
    return makeRow(
        {play, edit, spareRoom, makeLabel(tr("It is kept with your presets."), TextRole::Muted), back});
}

} // namespace quarters

#include "editor/document/DeletionQuestion.h"

#include "editor/shared/text/Translated.h"
#include "gamecore/base/Words.h"
#include "gamecore/logic/Wording.h"

#include <QStringList>

namespace quarters {

namespace {

Text consequenceFor(const NameUse& use, const RulesDocument& level)
{
    const Schema& schema = level.schema();
    if (use.rule->kind == RuleKind::Table)
        return phrase("Names", "Row %1 of \"%2\" loses it.").arg(use.index + 1).arg(use.rule->label);
    const Record& record = level.records(use.rule->key)[use.index];
    if (use.rule == listOf(schema, NameOf::Layer)) {
        return plural("Names", "The layer \"%1\" loses %n thing(s).")
            .count(use.cells)
            .arg(excerpt(nameIn(*use.rule, record)));
    }
    if (use.rule == listOf(schema, NameOf::Kind))
        return phrase("Names", "\"%1\" no longer uses it.").arg(excerpt(nameIn(*use.rule, record)));
    const Text outcome = use.goesToo ? phrase("Names", "This sentence is deleted: %1")
                                     : phrase("Names", "It is taken out of this sentence: %1");
    return outcome.arg(logic::Wording(schema, *level.board()->vocabulary, level.values()).sentence(record));
}

} // namespace

QString deletionQuestion(const RulesDocument& level, NameOf what, const std::string& name)
{
    constexpr int mostLines = 6;
    constexpr int longestLine = 200;
    const std::vector<NameUse> uses = usesOf(level.schema(), level.values(), what, name);
    if (uses.empty())
        return {};
    QStringList lines{translated(phrase("Names", "Delete \"%1\"?").arg(excerpt(name))) + u'\n'};
    for (int index = 0; index < std::ssize(uses) && index < mostLines; ++index) {
        const QString line = translated(consequenceFor(uses[index], level));
        lines << QStringLiteral("• ") + (line.size() > longestLine ? line.left(longestLine) + u'…' : line);
    }
    if (const int more = static_cast<int>(uses.size()) - mostLines; more > 0)
        lines << translated(plural("Names", "It is used in %n more place(s).").count(more));
    return lines.join(u'\n');
}

} // namespace quarters

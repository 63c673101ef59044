#include "app/store/packs/CheckNote.h"

#include "app/store/files/Files.h"
#include "app/store/packs/PackListing.h"

#include <QDataStream>
#include <QFileInfo>

namespace quarters {

namespace {

/// The first line of a note. It ties the body to this version of the note and to the results as they are now.
QByteArray sealOf(const QString& resultsPath, const QByteArray& body)
{
    constexpr int noteVersion = 2;
    const QFileInfo file(resultsPath);
    return QStringLiteral("%1 %2 %3 %4\n")
        .arg(noteVersion)
        .arg(file.size())
        .arg(file.lastModified().toMSecsSinceEpoch())
        .arg(QString::fromStdString(digestOf(body.toStdString())))
        .toLatin1();
}

template <typename Value>
Value nextIn(QDataStream& stream)
{
    Value value{};
    stream >> value;
    return value;
}

} // namespace

QString checkNotePath(const QString& resultsPath)
{
    return resultsPath + QStringLiteral(".checked");
}

std::optional<CheckedResults> readCheckNote(const QString& resultsPath)
try {
    const QByteArray bytes = readBytes(checkNotePath(resultsPath), maxPackBytes);
    const QByteArray body = bytes.mid(bytes.indexOf('\n') + 1);
    if (!bytes.startsWith(sealOf(resultsPath, body)))
        return std::nullopt;
    QDataStream stream(body);
    stream.setVersion(QDataStream::Qt_6_0);
    const auto nextText = [&stream] { return nextIn<QByteArray>(stream).toStdString(); };
    CheckedResults results{.player = nextIn<QString>(stream), .path = resultsPath};
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        CheckedRun& run = results.runs.emplace_back();
        run.win = {nextIn<qint64>(stream), nextIn<qint64>(stream), nextIn<qint64>(stream),
                   nextIn<qint64>(stream), nextIn<bool>(stream)};
        run.level = {nextText(), nextText()};
        run.level.opponents.resize(nextIn<quint8>(stream));
        std::ranges::generate(run.level.opponents, nextText);
    }
    return results;
} catch (const Refusal&) {
    return std::nullopt;
}

void writeCheckNote(const CheckedResults& results)
try {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << results.player;
    for (const auto& [level, win] : results.runs) {
        stream << qint64{win.score} << qint64{win.ticks} << qint64{win.roundsLost} << qint64{win.moves}
               << win.isHinted << QByteArray::fromStdString(level.game)
               << QByteArray::fromStdString(level.fingerprint) << static_cast<quint8>(level.opponents.size());
        for (const std::string& opponent : level.opponents)
            stream << QByteArray::fromStdString(opponent);
    }
    writeFileAtomically(checkNotePath(results.path), (sealOf(results.path, body) + body).toStdString());
} catch (const Refusal&) {
    return;
}

} // namespace quarters

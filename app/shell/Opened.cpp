#include "app/shell/Opened.h"

#include "app/formats/PackFormat.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"

#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>
#include <QMimeDatabase>
#include <QtEndian>

namespace quarters {

namespace {

constexpr int maxPictureSide = 8192;

/// Qt's own limit on a picture's memory is less than the largest picture needs, at 8 bytes a pixel.
void allowLargestPicture()
{
    constexpr int megabytes = 8 * (maxPictureSide / 1024) * (maxPictureSide / 1024);
    QImageReader::setAllocationLimit(megabytes + 1);
}

/// Qt fills the rest of such a picture with grey, and reports no error.
bool isCutJpeg(const QByteArray& bytes)
{
    if (!bytes.startsWith("\xff\xd8"))
        return false;
    // The segments before the picture's data are skipped, since one of them may hold a whole thumbnail.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda')
        at += bytes[at + 1] == '\xff' ? 1 : 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    return bytes.indexOf("\xff\xd9", at) < 0;
}

QImage readPicture(const QString& path)
{
    constexpr std::size_t maxPictureBytes = 32 * megabyte;
    refuseIfLarger(QFileInfo(path).size(), maxPictureBytes);
    allowLargestPicture();
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > maxPictureSide)
        throw Refusal(phrase("Files", "The picture is over %1 pixels wide or high.").arg(maxPictureSide));
    QImage picture = reader.read();
    if (picture.isNull())
        throw Refusal(
            phrase("Files", "The picture is cut short or damaged: %1").arg(literal(reader.errorString())));
    if (QFile file(path); file.open(QIODevice::ReadOnly) && isCutJpeg(file.readAll()))
        throw Refusal(phrase("Files", "The picture is cut short."));
    return picture;
}

std::string readOpenedText(const QString& path)
try {
    return readFile(path, maxPackBytes);
} catch (const Refusal&) {
    if (QFileInfo(path).isFile()
        && QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent).name().startsWith(u"image/"))
        throw Refusal(phrase("Files", "Quarters cannot read this kind of picture. Save it as PNG or JPEG."));
    throw;
}

} // namespace

Opened Opened::file(const QString& path)
{
    if (isShareCode(path))
        return {.text = path.toStdString()};
    // Only a regular file can be read twice, first for its format and then for its content.
    if (QFileInfo(path).isFile() && !QImageReader::imageFormat(path).isEmpty())
        return {.path = path, .picture = readPicture(path)};
    return {.path = path, .text = readOpenedText(path)};
}

Opened Opened::data(const QMimeData& data)
{
    // Cells from a spreadsheet come as a picture too, and a picture from a browser with its address.
    if (data.hasImage() && (!data.hasText() || data.hasUrls())) {
        allowLargestPicture();
        return {.picture = qvariant_cast<QImage>(data.imageData())};
    }
    std::string text = data.text().replace("\r\n", "\n").toStdString();
    refuseIfLarger(text.size(), maxPackBytes);
    return {.text = std::move(text)};
}

} // namespace quarters

#include "app/shell/Opened.h"

#include "app/formats/PackFormat.h"
#include "app/store/files/Files.h"
#include "editor/shared/text/Translated.h"

#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>

namespace quarters {

namespace {

constexpr int maxPictureSide = 8192;

/// Qt's own limit on a picture's memory is less than the largest picture needs, at 8 bytes a pixel.
void allowLargestPicture()
{
    constexpr int megabytes = 8 * (maxPictureSide / 1024) * (maxPictureSide / 1024);
    QImageReader::setAllocationLimit(megabytes + 1);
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
    return picture;
}

} // namespace

Opened Opened::file(const QString& path)
{
    if (isShareCode(path))
        return {.text = path.toStdString()};
    // Only a regular file can be read twice, first for its format and then for its content.
    if (QFileInfo(path).isFile() && !QImageReader::imageFormat(path).isEmpty())
        return {.path = path, .picture = readPicture(path)};
    return {.path = path, .text = readFile(path, maxPackBytes)};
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

// Something that was opened, dropped or pasted.
#pragma once

#include <QImage>
#include <QString>

#include <string>

class QMimeData;

namespace quarters {

struct Opened {
    QString path; ///< Empty if it did not come from a file.
    std::string text;
    QImage picture; ///< Null unless it is a picture, in which case `text` is empty.
    bool isForEditing = false;

    /// Both throw a Refusal for what cannot be read or is too large.
    static Opened file(const QString& path);
    static Opened data(const QMimeData& data);
};

} // namespace quarters

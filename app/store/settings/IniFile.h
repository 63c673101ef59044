// Reads and changes an INI file through QSettings, without ever leaving half of one.
#pragma once

#include <QVariantMap>

namespace quarters {

/// Gives no values if the file is missing or cannot be opened. A damaged one is copied to PATH.damaged.
QVariantMap readIniFile(const QString& path);

/// Sets those keys, removes the ones whose value is invalid, and keeps what else the file holds by now. If
/// it throws a Refusal, the file is as it was.
void changeIniFile(const QString& path, const QVariantMap& changes);

} // namespace quarters

// What an X server knows of the keyboard and Qt does not pass on. Elsewhere these do and find nothing.
#pragma once

#include <QByteArray>

#include <map>
#include <set>

namespace quarters::x11 {

/// From now on a held key sends only presses.
void repeatWithoutReleases();
/// For a native event filter: whether keys come to us again, after another window or a grab had them.
bool isKeyboardRegained(const QByteArray& type, const void* message);
std::set<int> scanCodesDown();
/// What each of the typing keys prints in the first layout, by scan code.
std::map<int, char32_t> typedCharacters();

} // namespace quarters::x11

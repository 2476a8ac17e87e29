#pragma once

#include "platform/desktop.h"

/// Edits registry values as pure functions. Path is someone else's data: its type, its %VARIABLES% and its other
/// entries stay exactly as they are.
namespace gpusetup {

using platform::StoredValue;

StoredValue textValue(const QString& text, bool expands = false);
StoredValue numberValue(quint32 number);
/// Nothing if the value is absent, or of another type than text.
std::optional<QString> textIn(const StoredValue& value);

/// Entries are compared whole, without regard to case, quotes or a final backslash.
bool hasEntry(const StoredValue& list, const QString& entry);
/// Puts it first. `list` is text, or absent.
StoredValue withEntry(const StoredValue& list, const QString& entry);
/// `before` is the list as it was without the entry, which comes back to the byte if nothing else has changed.
StoredValue withoutEntry(const StoredValue& list, const QString& entry, const StoredValue& before);

} // namespace gpusetup

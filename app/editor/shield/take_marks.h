#pragma once
#include "app/editor/view/view.h"

namespace shotglass {

/// The subject's recorded hits and its shattering, as marks that edit them. Hits on ticks in a row are one mark.
std::vector<Mark> marksOfTake(Subject& subject);
/// Lets the shield weaken over its take, and fly apart after the last hit.
void shatterAfterTake(Subject& subject);
/// A shield that shatters then does so after the new hits.
void replaceTake(Subject& subject, const Value::Array& hits);

} // namespace shotglass

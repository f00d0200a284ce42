#pragma once
#include <QPainter>
#include <string>

namespace shotglass {

/// Paints resources/icons/NAME.svg, with `color` for its currentColor.
void paintIcon(QPainter& painter, const QRect& area, const std::string& name, const QColor& color);

} // namespace shotglass

"""The rules about values, images, tools and parameters. They are listed here until the two lists are merged."""

from sdkguard.rules import features, images, parameters, refused_images, schemas, tools, values
from sdkguard.rules.rule import Rule

# Before the rules about the history.
FIRST: tuple[Rule, ...] = (
    values.non_json_value,
    values.lone_surrogate,
    values.result_not_object,
    features.tools_unsupported,
    tools.duplicate_tool,
    tools.tool_name_format,
    tools.tool_description_length,
    schemas.tool_schema,
    schemas.response_schema,
    parameters.unsupported_parameter,
    parameters.output_limit,
    images.wrong_media_type,
    refused_images.image_refused,
    images.images_unsupported,
    images.attachments_unsupported,
)
# Once results are with their calls, since these add user messages.
LAST: tuple[Rule, ...] = (
    images.image_outside_user_message,
    values.ref_in_result,
    features.system_unsupported,
)

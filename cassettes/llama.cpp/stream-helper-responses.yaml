interactions:
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo and Bern?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Bern."}]},{"role":"user","content":"What is the weather
      in Rome and Madrid?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call","call_id":"call_Madrid","name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"function_call_output","call_id":"call_Madrid","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Rome and Madrid."}]},{"role":"user","content":"What is the weather
      in Paris and London?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_vL7G6skqga1g2I6zVhq8dKNfETOWJejD","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_vL7G6skqga1g2I6zVhq8dKNfETOWJejD","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"London","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932","name":"get_weather"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"London\"}","call_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_vL7G6skqga1g2I6zVhq8dKNfETOWJejD","object":"response","created_at":1798211222,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_97rUBajvYuXCe3FXtI9Elyoo1kzm6932","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"London\"}","call_id":"fc_7pw69OROIiaYNAH4WmCSnf7mB81trwVO","name":"get_weather"}],"usage":{"input_tokens":356,"output_tokens":49,"total_tokens":405,"input_tokens_details":{"cached_tokens":153}}}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smollm2-135m","stream":true,"input":[{"role":"user","content":"What
      is the weather in Oslo and Bern?"},{"type":"function_call","call_id":"call_Oslo","name":"get_weather","arguments":"{\"city\":
      \"Oslo\"}"},{"type":"function_call","call_id":"call_Bern","name":"get_weather","arguments":"{\"city\":
      \"Bern\"}"},{"type":"function_call_output","call_id":"call_Oslo","output":"cloudy"},{"type":"function_call_output","call_id":"call_Bern","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Oslo and Bern."}]},{"role":"user","content":"What is the weather
      in Rome and Madrid?"},{"type":"function_call","call_id":"call_Rome","name":"get_weather","arguments":"{\"city\":
      \"Rome\"}"},{"type":"function_call","call_id":"call_Madrid","name":"get_weather","arguments":"{\"city\":
      \"Madrid\"}"},{"type":"function_call_output","call_id":"call_Rome","output":"cloudy"},{"type":"function_call_output","call_id":"call_Madrid","output":"cloudy"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"It
      is cloudy in Rome and Madrid."}]},{"role":"user","content":"What is the weather
      in Paris and London?"}],"tools":[{"type":"function","name":"get_weather","description":"Get
      the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:39031/v1/responses
  response:
    body:
      string: 'event: response.created

        data: {"type":"response.created","response":{"id":"resp_qUxOKuOi8CImKYqG2a9Uv2CEWgeIDwZZ","object":"response","status":"in_progress"}}


        event: response.in_progress

        data: {"type":"response.in_progress","response":{"id":"resp_qUxOKuOi8CImKYqG2a9Uv2CEWgeIDwZZ","object":"response","status":"in_progress"}}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"Paris","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF"}


        event: response.output_item.added

        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO","name":"get_weather","type":"function_call","status":"in_progress"}}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"London","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.function_call_arguments.delta

        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO"}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF","name":"get_weather"}}


        event: response.output_item.done

        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"London\"}","call_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO","name":"get_weather"}}


        event: response.completed

        data: {"type":"response.completed","response":{"id":"resp_qUxOKuOi8CImKYqG2a9Uv2CEWgeIDwZZ","object":"response","created_at":1798211226,"status":"completed","model":"smollm2-135m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"Paris\"}","call_id":"fc_22z9XzuiY9tHS9UZBmDKQuvSA4jfylaF","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\":
        \"London\"}","call_id":"fc_wO9qmavbdzOxXlwqyx3h6Up5rAc6jeAO","name":"get_weather"}],"usage":{"input_tokens":356,"output_tokens":49,"total_tokens":405,"input_tokens_details":{"cached_tokens":355}}}}


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
metadata:
  recorded_from:
    model: smollm2-135m
    server: llama.cpp build 9222
    url: http://127.0.0.1:39031/v1
  recorded_on: '2026-12-25'
  recorded_with:
    google-genai: 3.12.0
    openai: 3.76.1
version: 1
